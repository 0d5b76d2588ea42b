import { phrase } from '../../base/phrase.ts';
import { NUMBER_SIZE, type Paneling } from '../beat-the-page.ts';
import type { BlackHole } from './rules.ts';

export const paneling: Paneling<BlackHole, { levels: number; players: number }> = {
  options: () => ({ levels: 5 }),
  spot: ({ pyramid }, circle) => ({ at: pyramid.point(circle) }),
  numberSize: NUMBER_SIZE.alone,
  depth: { medium: { decisions: 2 }, hard: { decisions: 3 } },
  note: (state) => phrase('beat-the-page-write', { number: state.numberOn(state.turnsTaken + 1) }),
};
