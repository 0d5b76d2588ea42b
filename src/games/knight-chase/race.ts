import { countBits, lowestBit, WORD } from '../../base/bits.ts';
import { sum } from '../../base/lists.ts';
import { MoveList } from '../../engine/move-list.ts';
import type { Budget } from '../../engine/shortcuts.ts';
import { perGrid } from '../kit/symmetric-key.ts';
import { jumpsOf } from './jumps.ts';
import type { Knights } from './rules.ts';

/** A set of squares is two words, the low squares and the high. */
export const MOST_SQUARES = 2 * WORD;

const lowBit = (square: number): number => (square < WORD ? 1 << square : 0);
const highBit = (square: number): number => (square < WORD ? 0 : 1 << square);

const jumpSetsOf = perGrid((grid) =>
  [lowBit, highBit].map((bitOf) =>
    Int32Array.from(jumpsOf(grid), (jumps) => sum(jumps.map(bitOf))),
  ),
);

/**
 * The game on bitboards. A jump into the other knight's range loses at once, so it is left out, and
 * all that remains is who runs out of jumps first.
 */
export class Race {
  /** For each square, those one jump away. */
  private readonly lows: Int32Array;
  private readonly highs: Int32Array;
  private readonly moves = new MoveList();

  constructor(
    private readonly state: Knights,
    private readonly budget: Budget,
  ) {
    [this.lows, this.highs] = jumpSetsOf(state.grid);
  }

  /** Whether the knight on `mine` wins. It is to move, and has nothing to capture. */
  isWon(mine: number, theirs: number): boolean {
    const { state } = this;
    let low = 0;
    let high = 0;
    for (let square = 0; square < state.grid.count; square++) {
      if (state.squares.get(square) !== 0) continue;
      low |= lowBit(square);
      high |= highBit(square);
    }
    return this.wins(mine, theirs, low, high);
  }

  /** `low` and `high` are the empty squares. Jumps that leave the fewest replies come first. */
  private wins(mine: number, theirs: number, low: number, high: number): boolean {
    const { lows, highs, moves } = this;
    if (!this.budget.spend()) return false;
    const start = moves.length;
    let lowJumps = lows[mine] & low & ~lows[theirs];
    let highJumps = highs[mine] & high & ~highs[theirs];
    while ((lowJumps | highJumps) !== 0) {
      const next = lowJumps !== 0 ? lowestBit(lowJumps) : WORD + lowestBit(highJumps);
      if (lowJumps !== 0) lowJumps &= lowJumps - 1;
      else highJumps &= highJumps - 1;
      const replies =
        countBits(lows[theirs] & low & ~lows[next]) +
        countBits(highs[theirs] & high & ~highs[next]);
      if (replies === 0) {
        moves.length = start;
        return true;
      }
      const onward = countBits(lows[next] & low) + countBits(highs[next] & high);
      if (onward > 0) moves.addRanked(next, onward - 3 * replies, start);
    }
    let isWon = false;
    for (let index = start; index < moves.length && !isWon; index++) {
      const next = moves.at(index);
      isWon = !this.wins(theirs, next, low ^ lowBit(next), high ^ highBit(next));
    }
    moves.length = start;
    return isWon;
  }
}
