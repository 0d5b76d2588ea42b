import { NUMBER_SIZE, type Paneling } from '../beat-the-page.ts';
import { regionOf } from '../kit/region-view.ts';
import type { Glass } from './rules.ts';

const PANES = { easy: [8, 11], medium: [10, 12], hard: [12, 12] } as const;

export const paneling: Paneling<Glass, { panes: number }> = {
  options: (level, random) => ({ panes: random.integer(PANES[level][0], PANES[level][1]) }),
  spot: ({ board }, pane) => ({ at: regionOf(board, pane).center }),
  numberSize: NUMBER_SIZE.alone,
  depth: { easy: { decisions: 1 }, medium: { decisions: 2 }, hard: { decisions: 2, traps: 0 } },
};
