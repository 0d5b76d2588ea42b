import { maxBy, range } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { FINE, GUIDE } from '../../boards/ink.ts';
import { TWO_PLAYERS, type Move } from '../../engine/state.ts';
import { distance, distanceToSegment, mix, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { line } from '../../scene/shapes.ts';
import type { View } from '../game.ts';
import type { Side } from '../ideas.ts';
import { tag } from '../kit/annotations.ts';
import { clearestShare, lineTrace, penOf, penToken } from '../kit/marks.ts';
import type { Sim } from './rules.ts';
import { linesOf } from './text.ts';

function endsOf({ ring, ends }: Sim, move: number): [Point, Point] {
  return [ring.point(ends[move][0]), ring.point(ends[move][1])];
}

const TAG_RADIUS = 0.19;

/** Numbers free lines for a key, each where it is clear of the other lines and numbers. */
export function numbered(state: Sim, ...groups: readonly (readonly [Move[], Side])[]): Shape[] {
  const taken: Point[] = [];
  const marks = groups.flatMap(([lines, side]) =>
    lines.map((move, index) => {
      const ends = endsOf(state, move);
      const others = state.ends.flatMap((_, other) =>
        other === move ? [] : [endsOf(state, other)],
      );
      const clearance = (at: Point): number =>
        Math.min(
          ...others.map((other) => distanceToSegment(at, ...other)),
          ...taken.map((other) => distance(at, other) - 2 * TAG_RADIUS),
        );
      const at = maxBy(
        range(25).map((step) => mix(...ends, 0.2 + step / 40)),
        clearance,
      );
      taken.push(at);
      return {
        under: line(ends, { width: 2.4, dash: 'dotted' }),
        over: tag(index + 1, at, side, TAG_RADIUS),
      };
    }),
  );
  return [...marks.map(({ under }) => under), ...marks.flatMap(({ over }) => over)];
}

export const view: View<Sim> = {
  picture(state, labeled) {
    const lines = state.ends.flatMap((_, move): Shape[] => {
      const owner = TWO_PLAYERS.find((player) => player === state.owners.get(move));
      if (!owner)
        return state.hasGuides ? [line(endsOf(state, move), { ...GUIDE, width: FINE.width })] : [];
      const isInTriangle = state.thirdCorners(move, owner) !== 0;
      return [line(endsOf(state, move), penOf(owner, isInTriangle ? 4.2 : 2.1))];
    });
    const dots = state.ring.picture(labeled);
    return { ...dots, shapes: [...lines, ...dots.shapes] };
  },
  trace(state, move) {
    const ends = endsOf(state, move);
    const others = state.ends.flatMap((_, other) => (other === move ? [] : [endsOf(state, other)]));
    return lineTrace(...ends, penOf(state.toMove), clearestShare(...ends, others));
  },
  describe: (state) => phrase('alt', { one: linesOf(state, 1), two: linesOf(state, 2) }),
  token: penToken,
  hasPens: true,
};
