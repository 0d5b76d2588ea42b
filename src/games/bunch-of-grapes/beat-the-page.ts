import { NUMBER_SIZE, type Paneling } from '../beat-the-page.ts';
import { regionOf } from '../kit/region-view.ts';
import type { Grapes } from './rules.ts';

const FEWEST_GRAPES = { easy: 10, medium: 13, hard: 14 };

export const paneling: Paneling<Grapes, { grapes: number }> = {
  options: (level, random) => ({ grapes: FEWEST_GRAPES[level] + random.integer(0, 3) }),
  spot: ({ board }, grape) => ({ at: regionOf(board, grape).center }),
  numberSize: NUMBER_SIZE.alone,
  depth: { hard: { decisions: 3, traps: 2 } },
};
