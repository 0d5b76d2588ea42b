import type { Player } from '../../engine/state.ts';
import { add, distance, mix, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { arrow } from '../../scene/shapes.ts';
import type { Side } from '../ideas.ts';
import { tag } from '../kit/annotations.ts';
import { numbersOf, type Climb } from './climbs.ts';
import type { NumberChain } from './rules.ts';

const RADIUS = { alone: 0.27, sharing: 0.22 };

/** How far a mark moves toward a corner of a square that it shares. */
const LEAN: Readonly<Record<Side, Point>> = { yours: [-0.23, -0.23], theirs: [0.23, 0.23] };

/** A climb's numbers, circled in its empty squares, with arrows from the one that it grows from. */
export function climbMarks(
  state: NumberChain,
  climb: Climb,
  climber: Player,
  side: Side,
  shared: readonly number[] = [],
): Shape[] {
  const { squares } = climb;
  if (squares.length === 0) return [];
  const numbers = numbersOf(climb);
  const [root] = state.neighbors[squares[0]].filter(
    (cell) => state.numberAt(cell, climber) === numbers[0] - 1,
  );
  const spot = (cell: number): Point =>
    add(state.grid.point(cell), shared.includes(cell) ? LEAN[side] : [0, 0]);
  return squares.flatMap((cell, step) => {
    const [from, to] = [spot(squares[step - 1] ?? root), spot(cell)];
    const radius = shared.includes(cell) ? RADIUS.sharing : RADIUS.alone;
    const length = distance(from, to);
    const [tail, tip] = [mix(from, to, 0.3 / length), mix(to, from, radius / length)];
    const number = state.marks.get(cell) === 0 ? tag(numbers[step], to, side, radius) : [];
    return [...arrow(tail, tip, { width: 1.2 }, 0.2), ...number];
  });
}
