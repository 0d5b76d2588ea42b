import { range } from '../../base/lists.ts';
import { phrase, type Phrase } from '../../base/phrase.ts';
import type { Grid } from '../../boards/grid.ts';
import type { Point } from '../../scene/geometry.ts';

/** A straight line from one dot to another, as one number that can serve as a move. */
export type Segment = number;

/** The segments between some dots. Dots stand at whole coordinates, so every test is exact. */
export class Segments {
  constructor(
    readonly points: readonly Point[],
    readonly dotNames: readonly string[],
  ) {}

  static on(grid: Grid): Segments {
    return new Segments(
      grid.cells.map((dot) => grid.point(dot)),
      grid.names(grid.cells),
    );
  }

  between(from: number, to: number): Segment {
    return from * this.points.length + to;
  }

  from(segment: Segment): number {
    return Math.floor(segment / this.points.length);
  }

  to(segment: Segment): number {
    return segment % this.points.length;
  }

  dots(segment: Segment): [from: number, to: number] {
    return [this.from(segment), this.to(segment)];
  }

  ends(segment: Segment): [from: Point, to: Point] {
    return [this.points[this.from(segment)], this.points[this.to(segment)]];
  }

  name(segment: Segment): string {
    return `${this.dotNames[this.from(segment)]}-${this.dotNames[this.to(segment)]}`;
  }

  /** The name in words, for a game in which the direction matters. */
  fromTo(segment: Segment): Phrase {
    const [from, to] = this.dots(segment).map((dot) => this.dotNames[dot]);
    return phrase('from-to', { from, to });
  }

  /** Whether each goes from one side of the other to its far side. To touch is not to cross. */
  cross(one: Segment, other: Segment): boolean {
    const { points } = this;
    const a = points[this.from(one)];
    const b = points[this.to(one)];
    const c = points[this.from(other)];
    const d = points[this.to(other)];
    return sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;
  }
}

/** Positive on one side of the line through `from` and `to`, negative on the other, and 0 on it. */
function sideOf(from: Point, to: Point, at: Point): number {
  return (to[0] - from[0]) * (at[1] - from[1]) - (to[1] - from[1]) * (at[0] - from[0]);
}

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** The dots of a grid that a straight line passes through, in order, without its two ends. */
export function dotsPassed(grid: Grid, from: number, to: number): number[] {
  const steps = commonDivisor(
    Math.abs(grid.column(to) - grid.column(from)),
    Math.abs(grid.row(to) - grid.row(from)),
  );
  return steps < 2 ? [] : range(steps - 1).map((step) => from + ((step + 1) * (to - from)) / steps);
}
