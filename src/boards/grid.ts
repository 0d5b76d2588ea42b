import { range } from '../base/lists.ts';
import type { Point } from '../scene/geometry.ts';

/** `COLUMNSxROWS`. */
export type Size = `${number}x${number}`;

export type Direction = readonly [right: number, down: number];

/** Clockwise from north. */
export const COMPASS: readonly Direction[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

export const ACROSS_AND_DOWN: readonly Direction[] = [COMPASS[2], COMPASS[4]];
export const WITH_DIAGONALS: readonly Direction[] = COMPASS.slice(2, 6);

/** Where each place on a board goes under one rotation or reflection. */
export type Symmetry = readonly number[];

/** 0 is "a". */
export const letter = (index: number): string => String.fromCharCode(97 + index);

/** Squares or dots in columns and rows. Cells are numbered from 0, in reading order. */
export class Grid {
  readonly count: number;
  readonly cells: readonly number[];

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.count = columns * rows;
    this.cells = range(this.count);
  }

  static of(size: Size): Grid {
    const [columns, rows] = size.split('x').map(Number);
    return new Grid(columns, rows);
  }

  column(cell: number): number {
    return cell % this.columns;
  }

  row(cell: number): number {
    return Math.floor(cell / this.columns);
  }

  /** The cell there, or -1 outside the grid. */
  at(column: number, row: number): number {
    const isInside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return isInside ? row * this.columns + column : -1;
  }

  /** The cell some steps away, or -1 outside the grid. */
  step(cell: number, [right, down]: Direction, steps = 1): number {
    return this.at(this.column(cell) + right * steps, this.row(cell) + down * steps);
  }

  /** The cells one step away in each of the directions. */
  around(cell: number, directions = COMPASS): number[] {
    return directions.map((way) => this.step(cell, way)).filter((next) => next >= 0);
  }

  /** The cells from the next one to the edge. */
  ray(cell: number, direction: Direction): number[] {
    const next = this.step(cell, direction);
    return next < 0 ? [] : [next, ...this.ray(next, direction)];
  }

  /** Every run of `length` cells side by side. */
  runs(length: number, directions: readonly Direction[]): number[][] {
    return directions
      .flatMap((way) => this.cells.map((cell) => range(length).map((n) => this.step(cell, way, n))))
      .filter((run) => !run.includes(-1));
  }

  name(cell: number): string {
    return `${letter(this.column(cell))}${this.row(cell) + 1}`;
  }

  names(cells: readonly number[]): string[] {
    return cells.map((cell) => this.name(cell));
  }

  /** The middle of a cell in a picture, where cells are 1 apart. */
  point(cell: number): Point {
    return [this.column(cell), this.row(cell)];
  }

  symmetries(): Symmetry[] {
    return range(this.columns === this.rows ? 8 : 4).map((kind) =>
      this.cells.map((cell) => {
        const column = kind & 1 ? this.columns - 1 - this.column(cell) : this.column(cell);
        const row = kind & 2 ? this.rows - 1 - this.row(cell) : this.row(cell);
        return kind & 4 ? this.at(row, column) : this.at(column, row);
      }),
    );
  }
}
