import { groupBy, pairs, sum } from '../../base/lists.ts';
import { along } from '../../engine/play.ts';
import { TWO_PLAYERS, type Move } from '../../engine/state.ts';
import {
  add,
  cross,
  distance,
  heading,
  mix,
  subtract,
  times,
  type Point,
} from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Side } from '../ideas.ts';
import { otherSide, tag } from '../kit/annotations.ts';
import { FOR_OWN_LINE, FOR_RIVALS_LINE, type Crossed } from './rules.ts';

const TAG_RADIUS = 0.23;

interface Crossing {
  readonly at: Point;
  readonly points: number;
}

/** Where a line would score for the player to move, and how much. */
export function crossingsOf(state: Crossed, line: Move): Crossing[] {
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

/** Where several lines meet in one spot their tags would hide each other, so one has their sum. */
const bySpot = (crossings: readonly Crossing[]): Crossing[] =>
  [
    ...groupBy(crossings, ({ at }) => at.map((part) => Math.round(part * 1000)).join()).values(),
  ].map((spot) => ({ at: spot[0].at, points: sum(spot.map(({ points }) => points)) }));

/** Moves a tag out from under its neighbors, as far as they move from it. */
const nudged = (at: Point, others: readonly Point[]): Point =>
  others.reduce((moved, other) => {
    const overlap = 2 * TAG_RADIUS - distance(at, other);
    return overlap > 0 && distance(at, other) > 0
      ? add(moved, times(heading(other, at), overlap / 2))
      : moved;
  }, at);

/** The points at each crossing of some lines, drawn one after another. `first` draws the first. */
export function crossingMarks(state: Crossed, lines: readonly Move[], first: Side): Shape[] {
  const crossings = along(state, lines, (line) => bySpot(crossingsOf(state, line)));
  const places = crossings.flat().map(({ at }) => at);
  return crossings.flatMap((onLine, turn) =>
    onLine.flatMap(({ at, points }) =>
      tag(points, nudged(at, places), turn % 2 === 0 ? first : otherSide(first), TAG_RADIUS),
    ),
  );
}

/** Whether each tag on some lines, drawn one after another, can stay on its own crossing. */
export function standApart(state: Crossed, lines: readonly Move[]): boolean {
  const crossings = along(state, lines, (line) => crossingsOf(state, line)).flat();
  return pairs(crossings).every(([one, other]) => distance(one.at, other.at) > TAG_RADIUS);
}
