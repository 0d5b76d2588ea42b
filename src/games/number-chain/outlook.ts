import { Cells } from '../../engine/cells.ts';
import type { Player } from '../../engine/state.ts';

/**
 * All that the result still depends on: which squares are empty, the best number that each player
 * could write in each, and each player's highest number. Many different grids share one outlook.
 */
export class Outlook {
  /** Two for each square and two for the highest numbers, then a flag for each square. */
  private readonly cells: Cells;
  private readonly flags: number;

  constructor(private readonly squares: number) {
    this.flags = 2 * (squares + 1);
    this.cells = new Cells(this.flags + squares, squares + 1);
  }

  get words(): Int32Array {
    return this.cells.words;
  }

  /** The highest number that `player` may write in a square, or 0. */
  bestFit(square: number, player: Player): number {
    return this.cells.get(2 * square + player - 1);
  }

  highest(player: Player): number {
    return this.bestFit(this.squares, player);
  }

  write(square: number, neighbors: readonly number[], number: number, player: Player): void {
    this.cells.set(this.flags + square, 1);
    this.cells.set(2 * square, 0);
    this.cells.set(2 * square + 1, 0);
    this.raise(this.squares, player, number);
    for (const next of neighbors) {
      if (this.cells.get(this.flags + next) === 0) this.raise(next, player, number + 1);
    }
  }

  private raise(square: number, player: Player, number: number): void {
    if (number > this.bestFit(square, player)) this.cells.set(2 * square + player - 1, number);
  }
}
