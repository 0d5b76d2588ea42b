import { range } from '../../base/lists.ts';
import type { Player } from '../../engine/state.ts';

/** Each square has a byte that says whether it is filled, then one for each player. */
const BYTES = 3;

/**
 * All that the result still depends on: which squares are empty, the best number that each player
 * could write in each, and each player's highest number. Many different grids share one outlook.
 */
export class Outlook {
  /** The same memory as `words`. After the squares comes one more, for the highest numbers. */
  private readonly bytes: Uint8Array;

  private constructor(
    private readonly squares: number,
    readonly words: Int32Array,
  ) {
    this.bytes = new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
  }

  static several(count: number, squares: number): Outlook[] {
    const length = Math.ceil((BYTES * (squares + 1)) / Int32Array.BYTES_PER_ELEMENT);
    const all = new Int32Array(count * length);
    return range(count).map(
      (n) => new Outlook(squares, all.subarray(n * length, (n + 1) * length)),
    );
  }

  isEmpty(square: number): boolean {
    return this.bytes[BYTES * square] === 0;
  }

  /** The highest number that `player` may write in a square, or 0. */
  bestFit(square: number, player: Player): number {
    return this.bytes[BYTES * square + player];
  }

  highest(player: Player): number {
    return this.bestFit(this.squares, player);
  }

  write(square: number, neighbors: readonly number[], number: number, player: Player): void {
    const { bytes } = this;
    bytes[BYTES * square] = 1;
    bytes[BYTES * square + 1] = 0;
    bytes[BYTES * square + 2] = 0;
    if (number > this.highest(player)) bytes[BYTES * this.squares + player] = number;
    for (let way = 0; way < neighbors.length; way++) {
      const at = BYTES * neighbors[way];
      if (bytes[at] === 0 && bytes[at + player] <= number) bytes[at + player] = number + 1;
    }
  }
}
