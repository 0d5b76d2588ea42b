import { pairs } from '../../base/lists.ts';
import { FINE } from '../../boards/ink.ts';
import { along } from '../../engine/play.ts';
import { TWO_PLAYERS, type Move } from '../../engine/state.ts';
import { cross, distance, mix, squareAround, subtract, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { rectangle } from '../../scene/shapes.ts';
import type { Side } from '../ideas.ts';
import { stars } from '../kit/annotations.ts';
import { FOR_OWN_LINE, FOR_RIVALS_LINE, type Crossed } from './rules.ts';

const STAR_RADIUS = 0.28;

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

/** A star for 2 points, and a square for 1. */
export const crossingMarks = (state: Crossed, line: Move, side: Side): Shape[] =>
  crossingsOf(state, line).flatMap(({ at, points }) => {
    const fill = side === 'yours' ? 'black' : 'white';
    return points === FOR_OWN_LINE
      ? stars([at], side, STAR_RADIUS)
      : [rectangle(squareAround(at, STAR_RADIUS), { fill, stroke: FINE })];
  });

/** Whether the marks on some lines, drawn one after another, all stand apart. */
export function standApart(state: Crossed, lines: readonly Move[]): boolean {
  const crossings = along(state, lines, (line) => crossingsOf(state, line)).flat();
  return pairs(crossings).every(([one, other]) => distance(one.at, other.at) > STAR_RADIUS);
}
