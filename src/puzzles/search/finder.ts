import { UserError } from '../../base/errors.ts';
import { either, notice, setting, type Notice } from '../../base/notice.ts';
import { LEVELS, type Level } from '../../games/game.ts';
import { hasOptions } from '../../games/kit/options.ts';
import { allOptions } from '../../games/position.ts';
import type { AttemptRequest, Find } from '../kind.ts';
import { PUZZLE_KINDS } from '../proving.ts';
import { BRIEF, PATIENT, PuzzleStream, TIRELESS, type Search } from './stream.ts';

export interface SearchRequest extends Omit<AttemptRequest, 'level'> {
  /** One for each puzzle. */
  readonly levels: readonly Level[];
  /** The identities of puzzles that must not come up. */
  readonly leaveOut?: ReadonlySet<string>;
}

/** The search ended with fewer puzzles than were asked for. */
export class TooFewPuzzles extends UserError {}

/** Different puzzles, easiest first, or an error that says what could be had. */
export function findPuzzles(wanted: SearchRequest, onFound?: () => void): Find[] {
  const search = searchPuzzles(wanted, onFound);
  let step = search.next();
  while (!step.done) {
    const { request, index } = step.value;
    step = search.next(PUZZLE_KINDS[request.kind].attempt(request, index));
  }
  return step.value;
}

/** The search behind `findPuzzles`, for a caller that has the attempts made elsewhere. */
export function* searchPuzzles(wanted: SearchRequest, onFound?: () => void): Search<Find[]> {
  const { levels, leaveOut, ...request } = wanted;
  const keepsToDefaults = hasOptions(allOptions(request.game, {}), request.overrides);
  const patience = keepsToDefaults ? TIRELESS : PATIENT;
  const puzzles: Find[] = [];
  let opener: Find | undefined;
  for (const level of LEVELS) {
    const count = levels.filter((each) => each === level).length;
    // A level differs from the first puzzle of the one below, since the last depends on the count.
    const stream = new PuzzleStream({ ...request, level }, leaveOut, opener);
    opener = undefined;
    for (let found = 0; found < count; found++) {
      const puzzle = yield* stream.next(found > 0 ? TIRELESS : patience);
      if (!puzzle) throw yield* refusal(stream, found, count);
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
  return new TooFewPuzzles(notice`${problem}${cause}. To go on, ${advice}.`);
}
