import { lowestBit, WORD as BITS } from '../../base/bits.ts';
import type { Move } from '../../engine/state.ts';
import type { Sos } from './rules.ts';
import { cellOf, moveOf, O, otherLetter, S, WORD } from './runs.ts';

export const NONE: Move = -1;

/** The grid has two bits for each square, so each bit stands for a move. These are the S moves. */
const S_BITS = 0x55555555;

/**
 * The live runs, which could still spell SOS, and the empty squares in them. Any other empty square
 * is only a way to pass. It follows the grid, at the cost of the letters that changed.
 */
export class Survey {
  /** A bit for each live run; then for each empty square in one, and for an odd number of passes. */
  readonly key: Int32Array;
  liveRuns = 0;
  /** For each square, the live runs through it. */
  readonly uses: Int32Array;
  /** The empty squares in live runs, up to `squareCount`. */
  readonly squares: Int32Array;
  squareCount = 0;
  pass = NONE;
  /** Windfalls score in every live run through their square, and so change no other. */
  windfalls = 0;
  richestWindfall = NONE;
  private readonly seen: Int32Array;
  private readonly runWords: number;

  constructor(private readonly state: Sos) {
    const { grid, runs, letters } = state;
    this.runWords = Math.ceil(runs.length / BITS);
    this.key = new Int32Array(this.runWords + Math.ceil((grid.count + 1) / BITS));
    this.uses = new Int32Array(grid.count);
    this.squares = new Int32Array(grid.count);
    this.seen = letters.words.slice();
    for (let run = 0; run < runs.length; run++) this.reviewRun(run);
    this.reviewSquares();
  }

  catchUp(): void {
    const { seen } = this;
    const { letters, helpedBy } = this.state;
    let hasChanged = false;
    for (let word = 0; word < seen.length; word++) {
      for (let bits = seen[word] ^ letters.words[word]; bits !== 0; bits &= bits - 1) {
        const move = BITS * word + lowestBit(bits);
        this.reviewRuns(helpedBy[move]);
        this.reviewRuns(helpedBy[otherLetter(move)]);
        hasChanged = true;
      }
      seen[word] = letters.words[word];
    }
    if (hasChanged) this.reviewSquares();
  }

  private reviewRuns(runs: readonly number[]): void {
    for (let index = 0; index < runs.length; index++) this.reviewRun(runs[index]);
  }

  private reviewRun(run: number): void {
    const { state, key, uses } = this;
    const change = (state.lettersNeeded(run) > 0 ? 1 : 0) - ((key[run >> 5] >>> run) & 1);
    if (change === 0) return;
    key[run >> 5] ^= 1 << run;
    this.liveRuns += change;
    for (let place = 0; place < WORD.length; place++) uses[state.runs[run][place]] += change;
  }

  private reviewSquares(): void {
    const { key, uses, seen, runWords } = this;
    for (let word = runWords; word < key.length; word++) key[word] = 0;
    this.squareCount = this.windfalls = 0;
    this.pass = this.richestWindfall = NONE;
    for (let word = 0; word < seen.length; word++) {
      for (let bits = S_BITS & ~(seen[word] | (seen[word] >> 1)); bits !== 0; bits &= bits - 1) {
        const cell = cellOf(BITS * word + lowestBit(bits));
        if (cell >= uses.length) break;
        const bit = uses[cell] > 0 ? cell : uses.length;
        key[runWords + (bit >> 5)] ^= 1 << bit;
        if (uses[cell] > 0) this.addSquare(cell);
        else this.pass = moveOf(cell, S);
      }
    }
  }

  private addSquare(cell: number): void {
    const { uses } = this;
    this.squares[this.squareCount++] = cell;
    for (let move = moveOf(cell, S); move <= moveOf(cell, O); move++) {
      if (this.state.pointsFor(move) < uses[cell]) continue;
      const isRichest = this.windfalls++ === 0 || uses[cell] > uses[cellOf(this.richestWindfall)];
      if (isRichest) this.richestWindfall = move;
    }
  }
}
