import { NUMBER_SIZE, type Paneling } from '../beat-the-page.ts';
import { regionOf } from '../kit/region-view.ts';
import type { Glass } from './rules.ts';

export const paneling: Paneling<Glass, { panes: number }> = {
  options: (level, random) => ({ panes: random.integer(level === 'easy' ? 7 : 9, 12) }),
  spot: ({ board }, pane) => ({ at: regionOf(board, pane).center }),
  numberSize: NUMBER_SIZE.alone,
  depth: { medium: { decisions: 2 }, hard: { decisions: 2, traps: 0 } },
};
