import { phrase } from '../../base/phrase.ts';
import { FINE, GUIDE } from '../../boards/ink.ts';
import { TWO_PLAYERS } from '../../engine/state.ts';
import type { Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { line } from '../../scene/shapes.ts';
import type { View } from '../game.ts';
import { clearestShare, lineTrace, penOf, penToken } from '../kit/marks.ts';
import type { Sim } from './rules.ts';
import { linesOf } from './text.ts';

function endsOf({ ring, ends }: Sim, move: number): [Point, Point] {
  return [ring.point(ends[move][0]), ring.point(ends[move][1])];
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
