import { range } from '../../base/lists.ts';
import { circled } from '../kit/pencil.ts';
import { regionOf } from '../kit/region-view.ts';
import type { WarmUps } from '../warm-ups.ts';
import type { Glass } from './rules.ts';

export const warmUps: WarmUps<Glass, { panes: number }> = {
  age: 5,
  drills: {
    easy: { task: 'legal-moves', boards: [{ panes: 6 }, { panes: 7 }], answers: [1, 2] },
    medium: { task: 'legal-moves', boards: [{ panes: 10 }], answers: [3, 4] },
    hard: { task: 'one-move', boards: [{ panes: 8 }, { panes: 9 }], choices: [2, 4] },
  },
  mark: ({ board }, pane) => circled(regionOf(board, pane).center, 0.32),
  nearMisses: (state) =>
    range(state.owners.length).filter(
      (pane) => state.owners[pane] === 0 && !state.mayColor(pane, state.toMove),
    ),
};
