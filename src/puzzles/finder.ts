import { UserError } from '../base/errors.ts';
import { either, notice, setting } from '../base/notice.ts';
import type { Notice } from '../base/notice.ts';
import { LEVELS } from '../games/game.ts';
import type { Level } from '../games/game.ts';
import { hasOptions } from '../games/kit/options.ts';
import { allOptions } from '../games/position.ts';
import { attemptPuzzle } from './candidates.ts';
import type { PuzzleRequest } from './candidates.ts';
import { BRIEF, PATIENT, PuzzleStream, TIRELESS } from './stream.ts';
import type { Puzzle, Search } from './stream.ts';

export interface PuzzleOrder extends Omit<PuzzleRequest, 'level'> {
  /** One for each puzzle. */
  readonly levels: readonly Level[];
  /** The identities of puzzles that must not come up. */
  readonly leaveOut?: ReadonlySet<string>;
}

/** Different puzzles, easiest first, or an error that says what could be had. */
export function findPuzzles(order: PuzzleOrder, onFound?: () => void): Puzzle[] {
  const search = searchPuzzles(order, onFound);
  let step = search.next();
  while (!step.done) step = search.next(attemptPuzzle(step.value.request, step.value.index));
  return step.value;
}

/** The search behind `findPuzzles`, for a caller that has the attempts made elsewhere. */
export function* searchPuzzles(order: PuzzleOrder, onFound?: () => void): Search<Puzzle[]> {
  const { levels, leaveOut, ...request } = order;
  const keepsToDefaults = hasOptions(allOptions(request.game, {}), request.overrides);
  const patience = keepsToDefaults ? TIRELESS : PATIENT;
  const puzzles: Puzzle[] = [];
  let opener: Puzzle | undefined;
  for (const level of LEVELS) {
    const wanted = levels.filter((each) => each === level).length;
    // A level differs from the first puzzle of the one below, since the last depends on the count.
    const stream = new PuzzleStream({ ...request, level }, leaveOut, opener);
    opener = undefined;
    for (let found = 0; found < wanted; found++) {
      const puzzle = yield* stream.next(found > 0 ? TIRELESS : patience);
      if (!puzzle) throw yield* refusal(stream, found, wanted);
      opener ??= puzzle;
      puzzles.push(puzzle);
      onFound?.();
    }
  }
  return puzzles;
}

function* refusal(stream: PuzzleStream, found: number, wanted: number): Search<UserError> {
  const { request, isBoardTooLarge, leaveOut } = stream;
  const { game, level, overrides, maxNodes } = request;
  const settings = Object.entries(overrides).map(([name, value]) => `${name}=${String(value)}`);
  const remedies: Notice[] = found > 0 ? [`ask for ${found} of this level`] : [];
  for (const other of isBoardTooLarge ? [] : LEVELS.filter((each) => each !== level)) {
    const works = yield* new PuzzleStream({ ...request, level: other }, leaveOut).next(BRIEF);
    if (works) remedies.push(notice`use ${setting('difficulty', other)}`);
  }
  if (settings.length > 0) remedies.push(`leave out ${settings.join(' ')}`);
  if (maxNodes !== undefined) remedies.push(notice`leave out ${setting('maxNodes')}`);

  const what = settings.length > 0 ? `${game.id} with ${settings.join(' ')}` : game.id;
  const problem =
    found === 0
      ? `found no ${level} puzzle of ${what}`
      : `found only ${found} different ${level} puzzles of ${what}, not ${wanted}`;
  const cause = isBoardTooLarge
    ? ' (the board is too large for a puzzle code)'
    : leaveOut.size > 0
      ? `, apart from the ${leaveOut.size} that are listed or left out`
      : '';
  const advice = remedies.length > 0 ? either(...remedies) : 'try another seed';
  return new UserError(notice`${problem}${cause}. To go on, ${advice}.`);
}
