import { range, sortBy } from '../../base/lists.ts';
import { distance, type Point } from '../../scene/geometry.ts';
import { circled } from '../kit/pencil.ts';
import { regionOf } from '../kit/region-view.ts';
import type { WarmUps } from '../warm-ups.ts';
import { EATEN, NOT_PLACED, type Grapes } from './rules.ts';

const centerOf = ({ board }: Grapes, grape: number): Point => regionOf(board, grape).center;

/** Whether a grape beside the mover's is eaten, so that not every one that touches will do. */
const isBesideEaten = (state: Grapes): boolean =>
  state.arePlaced &&
  state.neighbors[state.places[state.toMove]].some((grape) => state.grapes.get(grape) === EATEN);

export const warmUps: WarmUps<Grapes, { grapes: number }> = {
  age: 4,
  drills: {
    easy: { task: 'legal-moves', boards: [{ grapes: 9 }], answers: [1, 2], suits: isBesideEaten },
    medium: {
      task: 'legal-moves',
      boards: [{ grapes: 12 }],
      answers: [3, 4],
      suits: isBesideEaten,
    },
    hard: { task: 'one-move', boards: [{ grapes: 11 }], choices: [2, 5], suits: isBesideEaten },
  },
  mark(state, grape) {
    const [from, at] = [state.places[state.toMove], centerOf(state, grape)];
    return {
      ...circled(at, 0.3),
      way: from === NOT_PLACED ? undefined : [centerOf(state, from), at],
    };
  },
  nearMisses(state) {
    const from = state.places[state.toMove];
    if (from === NOT_PLACED) return [];
    const tooFar = range(state.grapes.count).filter(
      (grape) => state.isFree(grape) && !state.neighbors[from].includes(grape),
    );
    return sortBy(tooFar, (grape) => distance(centerOf(state, grape), centerOf(state, from)));
  },
};
