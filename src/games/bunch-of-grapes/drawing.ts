import { range } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { boardDot } from '../../boards/ink.ts';
import { TWO_PLAYERS } from '../../engine/state.ts';
import type { Player } from '../../engine/state.ts';
import type { Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import type { View } from '../game.ts';
import { crossMark, ORIGIN } from '../kit/marks.ts';
import { markedRegions, markSpot, regionOf, regionTrace } from '../kit/region-view.ts';
import { numbered } from '../kit/regions.ts';
import { EATEN, NOT_PLACED } from './rules.ts';
import type { Grapes } from './rules.ts';

function fly(player: Player, at: Point, size: number): Shape[] {
  return player === 1 ? [boardDot(at, size)] : crossMark(at, 0.8 * size, { width: 2.8 });
}

const grapesWith = (state: Grapes, content: number): number[] =>
  numbered(range(state.grapes.count).filter((grape) => state.grapes.get(grape) === content));

export const view: View<Grapes> = {
  picture(state, labeled) {
    const flies = TWO_PLAYERS.filter((player) => state.places[player] !== NOT_PLACED);
    return markedRegions(state.board, labeled, {
      hatching: (grape) => (state.grapes.get(grape) === EATEN ? 'stripes' : undefined),
      shapes: flies.flatMap((player) => {
        const region = regionOf(state.board, state.places[player]);
        return labeled ? fly(player, markSpot(region), 0.2) : fly(player, region.center, 0.24);
      }),
    });
  },
  trace: (state, grape) => regionTrace(state.board, grape),
  describe: (state) =>
    phrase('alt', {
      one: grapesWith(state, 1),
      two: grapesWith(state, 2),
      eaten: grapesWith(state, EATEN),
    }),
  token: (player) => fly(player, ORIGIN, 0.32),
};
