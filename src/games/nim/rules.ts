import { range, sum } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import { Cells } from '../../engine/cells.ts';
import type { MoveList } from '../../engine/move-list.ts';
import { wonBy } from '../../engine/play.ts';
import { rivalOf, type GameState, type Move, type Player } from '../../engine/state.ts';

export type NimOptions = { rows: readonly number[]; last: 'loses' | 'wins' };

export const LONGEST_ROW = 50;

export const taking = (row: number, count: number): Move => row * LONGEST_ROW + count - 1;
export const rowOf = (move: Move): number => Math.floor(move / LONGEST_ROW);
export const countOf = (move: Move): number => (move % LONGEST_ROW) + 1;

/** `count` rows of different lengths up to `longest`, the shortest first. */
export function differentRows(count: number, longest: number, random: Random): number[] {
  const lengths = range(longest).map((index) => index + 1);
  return random
    .shuffled(lengths)
    .slice(0, count)
    .toSorted((a, b) => a - b);
}

/** A move is a row and a count; see `taking`. */
export class Nim implements GameState {
  readonly scored = false;
  toMove: Player = 1;
  /** For each row, the marks that are not crossed off. */
  private readonly rows: Cells;
  private total: number;

  constructor(
    /** The rows before the first move. */
    readonly lengths: readonly number[],
    readonly lastWins: boolean,
  ) {
    this.rows = new Cells(lengths.length, LONGEST_ROW);
    lengths.forEach((length, row) => this.rows.set(row, length));
    this.total = sum(lengths);
  }

  leftIn(row: number): number {
    return this.rows.get(row);
  }

  isOver(): boolean {
    return this.total === 0;
  }

  listMoves(moves: MoveList): void {
    for (let row = 0; row < this.rows.count; row++) {
      for (let count = this.leftIn(row); count > 0; count--) moves.add(taking(row, count));
    }
  }

  /** A move after which the rows XOR to 0 comes first. That is only a guess: the search decides. */
  listSearchMoves(moves: MoveList): void {
    const start = moves.length;
    this.listMoves(moves);
    let unpaired = 0;
    for (let row = 0; row < this.rows.count; row++) unpaired ^= this.leftIn(row);
    for (let row = 0; row < this.rows.count; row++) {
      const count = this.leftIn(row) - (this.leftIn(row) ^ unpaired);
      if (count > 0) moves.promote(taking(row, count), start);
    }
  }

  make(move: Move): void {
    this.change(rowOf(move), -countOf(move));
  }

  unmake(move: Move): void {
    this.change(rowOf(move), countOf(move));
  }

  result(): number {
    return wonBy(this.lastWins ? rivalOf(this.toMove) : this.toMove);
  }

  key(): Int32Array {
    return this.rows.words;
  }

  private change(row: number, marks: number): void {
    this.rows.set(row, this.leftIn(row) + marks);
    this.total += marks;
    this.toMove = rivalOf(this.toMove);
  }
}
