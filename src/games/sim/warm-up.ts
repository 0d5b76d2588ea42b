import { line } from '../../scene/shapes.ts';
import { penOf } from '../kit/marks.ts';
import { drawnThrough } from '../kit/pencil.ts';
import type { WarmUps } from '../warm-ups.ts';
import { view } from './drawing.ts';
import type { Sim } from './rules.ts';

export const warmUps: WarmUps<Sim, { dots: number }> = {
  age: 6,
  drills: {
    easy: { task: 'who-won', boards: [{ dots: 5 }] },
    medium: { task: 'safe-moves', boards: [{ dots: 5 }], answers: [1, 3], choices: [2, 4] },
    hard: { task: 'safe-moves', boards: [{ dots: 6 }], answers: [2, 4], choices: [5, 7] },
  },
  // A slanting line with a ring around it would be the sign for "not here".
  token: (player) => [
    line(
      [
        [-0.5, 0],
        [0.5, 0],
      ],
      penOf(player, 2.6),
    ),
  ],
  mark: (state, move) => ({
    ...drawnThrough(state.ends[move].map((dot) => state.ring.point(dot))),
    at: view.trace(state, move).at,
  }),
};
