import { COMPASS, type Direction, type Grid } from '../../boards/grid.ts';
import { perGrid } from '../kit/symmetric-key.ts';

export const NO_SQUARE = -1;

/**
 * One step of a stretch: the dot that it comes to, and the square that it cuts on the way. A square
 * has the number of the dot at its upper left.
 */
export interface RayStep {
  readonly dot: number;
  readonly square: number;
}

/** For each dot, the steps to the edge in each direction that has any. */
export type Rays = readonly (readonly (readonly RayStep[])[])[];

export const raysOn = perGrid((grid): Rays =>
  grid.cells.map((dot) =>
    COMPASS.map((way) => stepsFrom(grid, dot, way)).filter(({ length }) => length > 0),
  ),
);

function stepsFrom(grid: Grid, start: number, direction: Direction): RayStep[] {
  const [right, down] = direction;
  const cornerBehind: Direction = [Math.min(0, -right), Math.min(0, -down)];
  return grid.ray(start, direction).map((dot) => ({
    dot,
    square: right !== 0 && down !== 0 ? grid.step(dot, cornerBehind) : NO_SQUARE,
  }));
}
