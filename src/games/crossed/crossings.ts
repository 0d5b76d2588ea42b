import { pairs } from '../../base/lists.ts';
import { FINE } from '../../boards/ink.ts';
import { TWO_PLAYERS, type Move } from '../../engine/state.ts';
import { cross, distance, mix, subtract, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { circle } from '../../scene/shapes.ts';
import { stars } from '../kit/annotations.ts';
import { FOR_OWN_LINE, FOR_RIVALS_LINE, type Crossed } from './rules.ts';

const MARK_RADIUS = 0.15;

/** Where a line would score for the player to move, and how much. */
export function crossingsOf(state: Crossed, line: Move): { at: Point; points: number }[] {
  const { segments, toMove } = state;
  const [from, to] = segments.ends(line);
  return TWO_PLAYERS.flatMap((player) =>
    state
      .linesOf(player)
      .filter((other) => segments.cross(line, other))
      .map((other) => {
        const [start, end] = segments.ends(other);
        const way = subtract(end, start);
        const share = cross(subtract(start, from), way) / cross(subtract(to, from), way);
        const points = player === toMove ? FOR_OWN_LINE : FOR_RIVALS_LINE;
        return { at: mix(from, to, share), points };
      }),
  );
}

/** A star for 2 points, and a ring for 1. */
export const crossingMarks = (state: Crossed, line: Move): Shape[] =>
  crossingsOf(state, line).flatMap(({ at, points }) =>
    points === FOR_OWN_LINE
      ? stars([at], 'theirs', 1.8 * MARK_RADIUS)
      : [circle(at, MARK_RADIUS, { fill: 'white', stroke: FINE })],
  );

/** Whether no two of a line's crossings would be taken for one. */
export const isEasyToCount = (state: Crossed, line: Move): boolean =>
  pairs(crossingsOf(state, line)).every(([one, other]) => distance(one.at, other.at) > MARK_RADIUS);
