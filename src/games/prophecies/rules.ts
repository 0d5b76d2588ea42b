import { range, sum } from '../../base/lists.ts';
import type { Grid } from '../../boards/grid.ts';
import { Cells } from '../../engine/cells.ts';
import type { MoveList } from '../../engine/move-list.ts';
import { TWO_PLAYERS, type GameState, type Move, type Player } from '../../engine/state.ts';
import { numberOf, signed, writerOf } from '../kit/signed-numbers.ts';

/** More than the highest number on any board. */
export const CHOICES = 16;

/** `number` is 0 for an X. */
export const moveOf = (cell: number, number: number): Move => cell * CHOICES + number;
export const cellOf = (move: Move): number => Math.floor(move / CHOICES);
export const numberIn = (move: Move): number => move % CHOICES;

/** The mark of a square that holds an X. Any other is a `Signed` number, or 0. */
export const X = 1;

export const highestNumber = ({ columns, rows }: Grid): number => Math.max(columns, rows);

/** A row or a column, and what has been written in it. */
export class Line {
  /** How many numbers it holds. */
  count = 0;
  /** For each number, player 1's lead if that were the final count. */
  readonly leads = new Int8Array(CHOICES);
  /** The numbers that it holds, a bit for each, and those of them that player 1 wrote. */
  written = 0;
  firsts = 0;

  constructor(
    readonly kind: 'row' | 'column',
    readonly index: number,
    public empty: number,
  ) {}

  /** Who wrote a number here, if anybody did. */
  prophetOf(number: number): Player | undefined {
    if (this.leads[number] === 0) return undefined;
    return this.leads[number] > 0 ? 1 : 2;
  }

  /** Who has scored `count` points here. Nobody has until the line is full. */
  get scorer(): Player | undefined {
    return this.empty === 0 ? this.prophetOf(this.count) : undefined;
  }

  add(mark: number): void {
    this.empty--;
    if (mark === X) return;
    const number = numberOf(mark);
    this.count++;
    this.leads[number] = writerOf(mark) === 1 ? number : -number;
    this.written |= 1 << number;
    if (writerOf(mark) === 1) this.firsts |= 1 << number;
  }

  remove(mark: number): void {
    this.empty++;
    if (mark === X) return;
    this.count--;
    this.leads[numberOf(mark)] = 0;
    this.written ^= 1 << numberOf(mark);
    this.firsts &= this.written;
  }
}

/** A move is a square, and a number or an X. */
export class Prophecies implements GameState {
  readonly scored = true;
  readonly highest: number;
  readonly marks: Cells;
  /** The rows, then the columns. */
  readonly lines: readonly Line[];
  /** For each square, its row and its column. */
  readonly linesOf: readonly (readonly Line[])[];
  private filled = 0;

  constructor(readonly grid: Grid) {
    this.highest = highestNumber(grid);
    this.marks = new Cells(grid.count, signed(this.highest, 2));
    const rows = range(grid.rows).map((index) => new Line('row', index, grid.columns));
    const columns = range(grid.columns).map((index) => new Line('column', index, grid.rows));
    this.lines = [...rows, ...columns];
    this.linesOf = grid.cells.map((cell) => [rows[grid.row(cell)], columns[grid.column(cell)]]);
  }

  get toMove(): Player {
    return this.filled % 2 === 0 ? 1 : 2;
  }

  /** What a move by the player to move leaves in its square. */
  markOf(move: Move): number {
    return numberIn(move) === 0 ? X : signed(numberIn(move), this.toMove);
  }

  /** Whether neither the square's row nor its column has the number yet. */
  fits(cell: number, number: number): boolean {
    const lines = this.linesOf[cell];
    return ((lines[0].written | lines[1].written) & (1 << number)) === 0;
  }

  isOver(): boolean {
    return this.filled === this.grid.count;
  }

  listMoves(moves: MoveList): void {
    for (let cell = 0; cell < this.grid.count; cell++) {
      if (this.marks.get(cell) !== 0) continue;
      for (let number = 0; number <= this.highest; number++) {
        if (this.fits(cell, number)) moves.add(moveOf(cell, number));
      }
    }
  }

  /** Fills an empty square, whoever's turn it is. */
  fill(cell: number, mark: number): void {
    this.marks.set(cell, mark);
    for (const line of this.linesOf[cell]) line.add(mark);
    this.filled++;
  }

  make(move: Move): void {
    this.fill(cellOf(move), this.markOf(move));
  }

  unmake(move: Move): void {
    const cell = cellOf(move);
    this.filled--;
    for (const line of this.linesOf[cell]) line.remove(this.marks.get(cell));
    this.marks.set(cell, 0);
  }

  scores(): number[] {
    return TWO_PLAYERS.map((player) =>
      sum(this.lines.filter(({ scorer }) => scorer === player).map(({ count }) => count)),
    );
  }

  result(): number {
    let lead = 0;
    for (const line of this.lines) lead += line.leads[line.count];
    return lead;
  }

  key(): Int32Array {
    return this.marks.words;
  }
}
