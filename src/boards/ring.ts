import { range } from '../base/lists.ts';
import { bounds, circlePolygon, grow, polar, sine, type Point } from '../scene/geometry.ts';
import type { Picture } from '../scene/picture.ts';
import { letter, type Symmetry } from './grid.ts';
import { boardDot, coordinate } from './ink.ts';

/** Long enough for lines that leave one dot to stand clear of each other. */
const SIDE = 2;

/** Dots at the corners of a regular polygon, named clockwise from the top. */
export class Ring {
  readonly dots: readonly number[];
  private readonly radius: number;

  constructor(readonly count: number) {
    this.dots = range(count);
    this.radius = Math.max(2, SIDE / (2 * sine(0.5 / count)));
  }

  name(dot: number): string {
    return letter(dot);
  }

  point(dot: number, beyond = 0): Point {
    return polar([0, 0], this.radius + beyond, dot / this.count);
  }

  symmetries(): Symmetry[] {
    return this.dots.flatMap((shift) => [
      this.dots.map((dot) => (shift + dot) % this.count),
      this.dots.map((dot) => (shift - dot + this.count) % this.count),
    ]);
  }

  picture(labeled: boolean): Picture {
    const nameAt = (dot: number): Point => this.point(dot, 0.42);
    const reach = this.dots.map((dot) => (labeled ? nameAt(dot) : this.point(dot)));
    return {
      box: grow(bounds(reach), labeled ? 0.24 : 0.14),
      isLoose: true,
      shapes: this.dots.flatMap((dot) => [
        boardDot(this.point(dot), 0.11),
        ...(labeled ? [coordinate(this.name(dot), nameAt(dot), 0.36)] : []),
      ]),
      spaces: this.dots.map((dot) => circlePolygon(this.point(dot), 0.51)),
    };
  }
}
