import { RULED } from '../../boards/ink.ts';
import { add, heading, times, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { arrow, circle, line } from '../../scene/shapes.ts';
import type { Side } from '../ideas.ts';
import { otherSide, stars, tag } from '../kit/annotations.ts';
import { FLOWER } from './meadow.ts';
import type { Dandelion } from './rules.ts';
import { upwind, type Shelter } from './shelter.ts';
import { windsIn } from './text.ts';

/** These name no column and no wind. */
export const LETTERS = ['P', 'Q', 'R'];

const RING = 0.19;

const stepped = (from: Point, toward: Point, length: number): Point =>
  add(from, times(heading(from, toward), length));

export const starred = ({ grid }: Dandelion, cells: readonly number[], side: Side): Shape[] =>
  stars(
    cells.map((cell) => grid.point(cell)),
    side,
  );

/** Without a ring, the arrowheads in an empty square would pass for a seed. */
export const ringed = ({ grid }: Dandelion, cells: readonly number[]): Shape[] =>
  cells.map((cell) => circle(grid.point(cell), RING, { fill: 'white', stroke: RULED }));

/** An arrow to a square for each of two winds that reach it, from the nearest flower. */
export function flights(state: Dandelion, cell: number): Shape[] {
  const to = state.grid.point(cell);
  return windsIn(state.windsTo(cell))
    .flatMap((wind) => upwind(state, cell, wind).find((at) => state.content(at) === FLOWER) ?? [])
    .map((flower) => state.grid.point(flower))
    .slice(0, 2)
    .flatMap((from) =>
      arrow(stepped(from, to, 0.38), stepped(to, from, RING), { width: 1.1 }, 0.24),
    );
}

/** From a square back to the edge, against each of some winds. */
export function approaches(state: Dandelion, cell: number, winds: number): Shape[] {
  const at = state.grid.point(cell);
  return windsIn(winds)
    .flatMap((wind) => upwind(state, cell, wind).slice(-1))
    .map((last) => stepped(state.grid.point(last), at, -0.45))
    .map((edge) => line([at, edge], { width: 2, dash: 'dotted' }));
}

/** Each shelter has a letter, and its sources have the same one in the other color. */
export function lettered({ grid }: Dandelion, shelters: readonly Shelter[], side: Side): Shape[] {
  return shelters.flatMap(({ cell, sources }, index) => {
    const at = grid.point(cell);
    const points = sources.map((source) => grid.point(source));
    return [
      ...points.flatMap((from) => arrow(from, stepped(at, from, 0.3), { width: 1.1 }, 0.24)),
      ...points.flatMap((from) => tag(LETTERS[index], from, otherSide(side))),
      ...tag(LETTERS[index], at, side),
    ];
  });
}
