import type { Graph } from '../../boards/graph.ts';
import type { Direction } from '../../boards/grid.ts';
import { perGrid } from '../kit/symmetric-key.ts';

const JUMPS: readonly Direction[] = [-2, -1, 1, 2].flatMap((down) =>
  [-1, 1].map((side): Direction => [side * (3 - Math.abs(down)), down]),
);

/** For each square, those one jump away. */
export const jumpsOf = perGrid((grid): Graph =>
  grid.cells.map((square) => grid.around(square, JUMPS)),
);
