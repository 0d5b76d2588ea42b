import { range } from '../../base/lists.ts';
import type { Symmetry } from '../../boards/grid.ts';
import type { Point } from '../../scene/geometry.ts';

export const SIDES = 4;

/** Dots on the sides of a square and not in its corners, clockwise from the left of the top. */
export class Square {
  readonly dots: readonly number[];
  /** From corner to corner, where dots are 1 apart. */
  readonly width: number;

  constructor(readonly dotsPerSide: number) {
    this.dots = range(SIDES * dotsPerSide);
    this.width = dotsPerSide + 1;
  }

  side(dot: number): number {
    return Math.floor(dot / this.dotsPerSide);
  }

  name(dot: number): string {
    return `${dot + 1}`;
  }

  point(dot: number, beyond = 0): Point {
    const along = (dot % this.dotsPerSide) + 1;
    const [back, near, far] = [this.width - along, 0 - beyond, this.width + beyond];
    const onEachSide: Point[] = [
      [along, near],
      [far, along],
      [back, far],
      [near, back],
    ];
    return onEachSide[this.side(dot)];
  }

  symmetries(): Symmetry[] {
    const { dots, dotsPerSide } = this;
    return range(SIDES).flatMap((turns) => {
      const turned = dots.map((dot) => (dot + turns * dotsPerSide) % dots.length);
      return [turned, turned.toReversed()];
    });
  }
}
