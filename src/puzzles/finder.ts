import { UserError } from '../base/errors.ts';
import { minBy, range } from '../base/lists.ts';
import { LEVELS } from '../games/game.ts';
import type { Level } from '../games/game.ts';
import { attemptPuzzle, PLENTY_OF_CHOICES } from './candidates.ts';
import type { Candidate, PuzzleRequest } from './candidates.ts';
import { makeKey } from './key.ts';
import type { Key } from './key.ts';

export const DIFFICULTIES = [...LEVELS, 'mixed'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Each puzzle is the best of this many, judged by how it differs from those before it. */
const SHORTLIST = 4;

/** The search for one more puzzle stops at whichever of these comes first. */
interface Patience {
  readonly attempts: number;
  readonly work: number;
}
const PATIENT: Patience = { attempts: 250, work: 10_000_000 };
/** Where puzzles are known to exist: on the boards that a game picks, or once one was found. */
const TIRELESS: Patience = { attempts: 500, work: 40_000_000 };
const BRIEF: Patience = { attempts: 12, work: 800_000 };

/** With this many too long for a code, and none that fitted, the board is too large. */
const MOST_TOO_LONG = 6;

export interface Puzzle extends Candidate {
  readonly key: Key;
}

export interface PuzzleOrder extends Omit<PuzzleRequest, 'level'> {
  readonly count: number;
  readonly difficulty: Difficulty;
}

/** `count` different puzzles, easiest first, or an error that says what could be had. */
export function findPuzzles({ count, difficulty, ...request }: PuzzleOrder): Puzzle[] {
  const levels = range(count).map((n) => (difficulty === 'mixed' ? LEVELS[n % 3] : difficulty));
  const patience = Object.keys(request.chosen).length === 0 ? TIRELESS : PATIENT;
  let opener: Puzzle | undefined;
  return LEVELS.flatMap((level) => {
    const wanted = levels.filter((each) => each === level).length;
    // A level differs from the first puzzle of the one below, since the last depends on the count.
    const stream = new PuzzleStream({ ...request, level }, opener);
    const puzzles = range(wanted).map(
      (found) => stream.next(found > 0 ? TIRELESS : patience) ?? refuse(stream, found, wanted),
    );
    opener = puzzles[0];
    return puzzles;
  });
}

/** The puzzles of one game, level and seed, in an order that does not depend on how many are taken. */
class PuzzleStream {
  private tooLong = 0;
  private attempts = 0;
  private readonly seen = new Set<string>();
  private shortlist: Puzzle[] = [];
  private readonly given: Puzzle[];

  constructor(
    readonly request: PuzzleRequest,
    before?: Puzzle,
  ) {
    this.given = before ? [before] : [];
  }

  get isBoardTooLarge(): boolean {
    return this.tooLong >= MOST_TOO_LONG && this.seen.size === 0;
  }

  next(patience: Patience): Puzzle | undefined {
    const isGoodEnough = (puzzle: Puzzle): boolean => this.drawbacks(puzzle) === 0;
    while (!this.shortlist.some(isGoodEnough) && this.shortlist.length < SHORTLIST) {
      const puzzle = this.search(this.shortlist.length === 0 ? patience : BRIEF);
      if (!puzzle) break;
      this.shortlist.push(puzzle);
    }
    if (this.shortlist.length === 0) return undefined;
    const best = minBy(this.shortlist, (puzzle) => this.drawbacks(puzzle));
    this.shortlist = this.shortlist.filter((puzzle) => puzzle !== best);
    this.given.push(best);
    return best;
  }

  private search(patience: Patience): Puzzle | undefined {
    for (let tries = 0, spent = 0; tries < patience.attempts && spent < patience.work; tries++) {
      if (this.isBoardTooLarge) break;
      const { result, work } = attemptPuzzle(this.request, this.attempts++);
      spent += work;
      if (result === 'code too long') this.tooLong++;
      if (typeof result === 'string' || this.seen.has(result.identity)) continue;
      this.seen.add(result.identity);
      return { ...result, key: makeKey(result.position) };
    }
    return undefined;
  }

  /** Counts what makes a puzzle duller than it might be, or too like the one before. */
  private drawbacks({ key, choices, mover, effort, level }: Puzzle): number {
    const last = this.given.at(-1);
    const weighted: [boolean, number][] = [
      [choices < PLENTY_OF_CHOICES, 3],
      [key.idea === 'general', 3],
      [key.idea === last?.key.idea, 2],
      [key.line.length === 1, 2],
      [this.given.slice(-3).some((other) => other.key.winners[0] === key.winners[0]), 2],
      [mover === last?.mover && mover === this.given.at(-2)?.mover, 3],
      [mover === last?.mover && this.request.game.puzzles.hasRoles === true, 12],
      [level === 'medium' && !effort.obviousFails, 1],
    ];
    return weighted.reduce((total, [applies, weight]) => total + (applies ? weight : 0), 0);
  }
}

function refuse({ request, isBoardTooLarge }: PuzzleStream, found: number, wanted: number): never {
  const { game, level, chosen, maxNodes } = request;
  const settings = Object.entries(chosen).map(([name, value]) => `${name}=${String(value)}`);
  const works = (other: Level): boolean =>
    other !== level && new PuzzleStream({ ...request, level: other }).next(BRIEF) !== undefined;
  const remedies = [
    ...(found > 0 ? [`ask for ${found} of this level`] : []),
    ...(isBoardTooLarge ? [] : LEVELS.filter(works)).map((other) => `use --difficulty ${other}`),
    ...(settings.length > 0 ? [`leave out ${settings.join(' ')}`] : []),
    ...(maxNodes === undefined ? [] : ['leave out --max-nodes']),
  ];
  const what = settings.length > 0 ? `${game.id} with ${settings.join(' ')}` : game.id;
  const problem =
    found === 0
      ? `found no ${level} puzzle of ${what}`
      : `found only ${found} different ${level} puzzles of ${what}, not ${wanted}`;
  const cause = isBoardTooLarge ? ' (the board is too large for a puzzle code)' : '';

  throw new UserError(
    `${problem}${cause}. To go on, ${remedies.join(', or ') || 'try another seed'}.`,
  );
}
