import { range } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { TWO_PLAYERS } from '../../engine/state.ts';
import type { View } from '../game.ts';
import { hatchingOf, hatchingToken } from '../kit/marks.ts';
import { markedRegions, regionTrace } from '../kit/region-view.ts';
import { numbered } from '../kit/regions.ts';
import type { Glass } from './rules.ts';

export const view: View<Glass> = {
  picture: ({ board, owners }, labeled) =>
    markedRegions(board, labeled, {
      hatching: (pane) =>
        TWO_PLAYERS.filter((player) => player === owners[pane]).map(hatchingOf)[0],
    }),
  trace: ({ board }, pane) => regionTrace(board, pane),
  describe({ owners }) {
    const [one, two] = TWO_PLAYERS.map((player) =>
      numbered(range(owners.length).filter((pane) => owners[pane] === player)),
    );
    return phrase('alt', { one, two });
  },
  token: hatchingToken,
};
