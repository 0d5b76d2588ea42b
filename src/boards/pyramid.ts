import { range } from '../base/lists.ts';
import { bounds, circlePolygon, grow, type Point } from '../scene/geometry.ts';
import type { Picture } from '../scene/picture.ts';
import { circle } from '../scene/shapes.ts';
import type { Graph } from './graph.ts';
import { letter, type Symmetry } from './grid.ts';

/** Circles in centered rows of 1, 2, 3 and so on, numbered from 0 in reading order. */
export class Pyramid {
  readonly circles: readonly number[];
  readonly rows: readonly (readonly number[])[];
  readonly neighbors: Graph;
  private readonly places: readonly (readonly [place: number, row: number])[];

  constructor(readonly levels: number) {
    this.places = range(levels).flatMap((row) => range(row + 1).map((n) => [n, row] as const));
    this.circles = range(this.places.length);
    this.rows = range(levels).map((row) => range(row + 1).map((place) => this.at(place, row)));
    this.neighbors = this.places.map(([place, row]) =>
      [
        this.at(place - 1, row - 1),
        this.at(place, row - 1),
        this.at(place - 1, row),
        this.at(place + 1, row),
        this.at(place, row + 1),
        this.at(place + 1, row + 1),
      ].filter((other) => other >= 0),
    );
  }

  /** The circle there, or -1 outside the pyramid. */
  at(place: number, row: number): number {
    return place >= 0 && place <= row && row < this.levels ? (row * (row + 1)) / 2 + place : -1;
  }

  name(index: number): string {
    const [place, row] = this.places[index];
    return `${letter(place)}${row + 1}`;
  }

  point(index: number): Point {
    const [place, row] = this.places[index];
    return [place - row / 2, (row * Math.sqrt(3)) / 2];
  }

  /** A circle's distances from the three sides can be taken in any order. */
  symmetries(): Symmetry[] {
    const orders = [0, 1, 2].flatMap((first) => [1, 2].map((on) => [first, (first + on) % 3]));
    return orders.map(([left, right]) =>
      this.places.map(([place, row]) => {
        const fromSides = [place, row - place, this.levels - 1 - row];
        return this.at(fromSides[left], fromSides[left] + fromSides[right]);
      }),
    );
  }

  picture(): Picture {
    const centers = this.circles.map((index) => this.point(index));
    return {
      box: grow(bounds(centers), 0.54),
      shapes: centers.map((center) =>
        circle(center, 0.5, { stroke: { width: 1.2 }, wash: 'gold' }),
      ),
      spaces: centers.map((center) => circlePolygon(center, 0.5)),
    };
  }
}
