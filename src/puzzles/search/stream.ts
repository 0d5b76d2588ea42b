import { minBy } from '../../base/lists.ts';
import type { Attempt, AttemptRequest, Find } from '../kind.ts';
import { PUZZLE_KINDS } from '../proving.ts';
import { identityOf } from '../puzzle.ts';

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

/**
 * Asks for attempts, in the order of their indexes, and is told how each came out. It cannot tell
 * which thread made them, so threads change nothing.
 */
export type Search<T> = Generator<{ request: AttemptRequest; index: number }, T, Attempt>;

/** The puzzles of one game, level and seed, in an order that does not depend on how many are taken. */
export class PuzzleStream {
  private tooLong = 0;
  private attempts = 0;
  private readonly seen = new Set<string>();
  private shortlist: Find[] = [];
  private readonly given: Find[];

  constructor(
    readonly request: AttemptRequest,
    readonly leaveOut: ReadonlySet<string> = new Set(),
    before?: Find,
  ) {
    this.given = before ? [before] : [];
  }

  get isBoardTooLarge(): boolean {
    return this.tooLong >= MOST_TOO_LONG && this.seen.size === 0;
  }

  *next(patience: Patience): Search<Find | undefined> {
    const isGoodEnough = (puzzle: Find): boolean => this.drawbacks(puzzle) === 0;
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

  private *search(patience: Patience): Search<Find | undefined> {
    for (let tries = 0, spent = 0; tries < patience.attempts && spent < patience.work; tries++) {
      if (this.isBoardTooLarge) break;
      const { result, work } = yield { request: this.request, index: this.attempts++ };
      spent += work;
      if (result === 'code too long') this.tooLong++;
      if (typeof result === 'string') continue;
      const identity = identityOf(result.position);
      if (this.seen.has(identity)) continue;
      this.seen.add(identity);
      if (!this.leaveOut.has(identity)) return result;
      // A later volume with the same seed passes all of an earlier one, and must not tire of that.
      [tries, spent] = [0, 0];
    }
    return undefined;
  }

  private drawbacks(find: Find): number {
    return PUZZLE_KINDS[this.request.kind].drawbacks(find, this.given);
  }
}
