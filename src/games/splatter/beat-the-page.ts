import type { Size } from '../../boards/grid.ts';
import { FINE } from '../../boards/ink.ts';
import { squareAround } from '../../scene/geometry.ts';
import { circle, rectangle, star } from '../../scene/shapes.ts';
import { halfOfSquare, NUMBER_SIZE, type Paneling } from '../beat-the-page.ts';
import { reachOf } from './drawing.ts';
import { cellOf, isSplat, type Splatter } from './rules.ts';

export const paneling: Paneling<Splatter, { size: Size }> = {
  options: (_level, random) => ({ size: random.pick<Size>(['4x3', '4x4']) }),
  /** A dot of your own makes way for a small one, which drips, and a burst, which splats. */
  spot({ grid, toMove }, move) {
    const center = grid.point(cellOf(move));
    const paint = { fill: toMove === 1 ? 'black' : 'white', stroke: FINE } as const;
    return halfOfSquare(center, !isSplat(move), (at) =>
      isSplat(move)
        ? [star(at, 0.16, paint, 7)]
        : [rectangle(squareAround(center, 0.6), { fill: 'white' }), circle(at, 0.12, paint)],
    );
  },
  focus: (state, move) => [rectangle(reachOf(state, move), { stroke: { width: 4.2 } })],
  numberSize: NUMBER_SIZE.shared,
  depth: { medium: { decisions: 2 }, hard: { decisions: 3 } },
};
