import { memoize } from '../../base/lists.ts';
import { ACROSS_AND_DOWN, Grid, type Size } from '../../boards/grid.ts';

/** Stands for the outside, where a line on the edge has no second box. */
export const OUTSIDE = -1;

/** The lines of a board, numbered in reading order, and how they meet its boxes. */
export class Lines {
  readonly dots: Grid;
  /** For each line, its two dots. */
  readonly ends: readonly (readonly [number, number])[];
  /** For each line, the boxes on its two sides. */
  readonly boxesOf: readonly (readonly number[])[];
  /** For each box, its four lines. */
  readonly sidesOf: readonly (readonly number[])[];

  constructor(readonly boxes: Grid) {
    const dots = new Grid(boxes.columns + 1, boxes.rows + 1);
    this.dots = dots;
    this.ends = dots.cells.flatMap((dot) =>
      dots.around(dot, ACROSS_AND_DOWN).map((next) => [dot, next] as const),
    );
    this.boxesOf = this.ends.map(([from, to]) => {
      const [column, row] = dots.point(from);
      const isAcross = dots.row(to) === row;
      const other = isAcross ? boxes.at(column, row - 1) : boxes.at(column - 1, row);
      return [boxes.at(column, row), other].filter((box) => box >= 0);
    });
    const sidesOf = boxes.cells.map((): number[] => []);
    this.boxesOf.forEach((both, line) => both.forEach((box) => sidesOf[box].push(line)));
    this.sidesOf = sidesOf;
  }

  get count(): number {
    return this.ends.length;
  }

  /** The line that joins two dots, or -1. */
  between(a: number, b: number): number {
    return this.ends.findIndex(([from, to]) => from === Math.min(a, b) && to === Math.max(a, b));
  }

  /** The box on the other side of a line from `box`. */
  across(line: number, box: number): number {
    const both = this.boxesOf[line];
    return both.length < 2 ? OUTSIDE : both[0] + both[1] - box;
  }
}

export const linesOf = memoize((size: Size) => new Lines(Grid.of(size)));
