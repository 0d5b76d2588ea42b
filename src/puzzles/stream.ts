import { minBy } from '../base/lists.ts';
import { PLENTY_OF_CHOICES } from './candidates.ts';
import type { Attempt, Candidate, PuzzleRequest } from './candidates.ts';
import { makeKey } from './key.ts';
import type { Key } from './key.ts';

/** Each puzzle is the best of this many, judged by how it differs from those before it. */
const SHORTLIST = 4;

/** The search for one more puzzle stops at whichever of these comes first. */
interface Patience {
  readonly attempts: number;
  readonly work: number;
}
export const PATIENT: Patience = { attempts: 250, work: 1_500_000 };
/** Where puzzles are known to exist: on a game's own or default boards, or once one was found. */
export const TIRELESS: Patience = { attempts: 500, work: 8_000_000 };
export const BRIEF: Patience = { attempts: 12, work: 150_000 };

/** With this many too long for a code, and none that fitted, the board is too large. */
const MOST_TOO_LONG = 6;

export interface Puzzle extends Candidate {
  readonly key: Key;
}

/**
 * Asks for attempts, in the order of their indexes, and is told how each came out. It cannot tell
 * which thread made them, so threads change nothing.
 */
export type Search<T> = Generator<{ request: PuzzleRequest; index: number }, T, Attempt>;

/** The puzzles of one game, level and seed, in an order that does not depend on how many are taken. */
export class PuzzleStream {
  private tooLong = 0;
  private attempts = 0;
  private readonly seen = new Set<string>();
  private shortlist: Puzzle[] = [];
  private readonly given: Puzzle[];

  constructor(
    readonly request: PuzzleRequest,
    readonly leaveOut: ReadonlySet<string> = new Set(),
    before?: Puzzle,
  ) {
    this.given = before ? [before] : [];
  }

  get isBoardTooLarge(): boolean {
    return this.tooLong >= MOST_TOO_LONG && this.seen.size === 0;
  }

  *next(patience: Patience): Search<Puzzle | undefined> {
    const isGoodEnough = (puzzle: Puzzle): boolean => this.drawbacks(puzzle) === 0;
    while (!this.shortlist.some(isGoodEnough) && this.shortlist.length < SHORTLIST) {
      const puzzle = yield* this.search(this.shortlist.length === 0 ? patience : BRIEF);
      if (!puzzle) break;
      this.shortlist.push(puzzle);
    }
    if (this.shortlist.length === 0) return undefined;
    const best = minBy(this.shortlist, (puzzle) => this.drawbacks(puzzle));
    this.shortlist = this.shortlist.filter((puzzle) => puzzle !== best);
    this.given.push(best);
    return best;
  }

  private *search(patience: Patience): Search<Puzzle | undefined> {
    for (let tries = 0, spent = 0; tries < patience.attempts && spent < patience.work; tries++) {
      if (this.isBoardTooLarge) break;
      const { result, work } = yield { request: this.request, index: this.attempts++ };
      spent += work;
      if (result === 'code too long') this.tooLong++;
      if (typeof result === 'string' || this.seen.has(result.identity)) continue;
      this.seen.add(result.identity);
      if (!this.leaveOut.has(result.identity)) return { ...result, key: makeKey(result.position) };
      // A later volume with the same seed passes all of an earlier one, and must not tire of that.
      [tries, spent] = [0, 0];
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
