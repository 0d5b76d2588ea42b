import { pairs } from '../../base/lists.ts';
import type { Move } from '../../engine/state.ts';
import { distance } from '../../scene/geometry.ts';
import { drawnThrough } from '../kit/pencil.ts';
import type { WarmUps } from '../warm-ups.ts';
import { standApart } from './crossings.ts';
import { view } from './drawing.ts';
import type { Crossed } from './rules.ts';

/** Short lines across a corner would be drawn nearly over each other. */
const clearOfCorners = ({ segments }: Crossed, lines: readonly Move[]): boolean =>
  lines.every((line) => distance(...segments.ends(line)) > 2);

export const warmUps: WarmUps<Crossed, { dots: number }> = {
  age: 6,
  isAboutPoints: true,
  drills: {
    easy: {
      task: 'legal-moves',
      boards: [{ dots: 2 }, { dots: 3 }],
      you: 'either',
      answers: [3, 4],
      suits: clearOfCorners,
    },
    medium: {
      task: 'one-move',
      boards: [{ dots: 2 }, { dots: 3 }],
      choices: [3, 4],
      suits: standApart,
    },
    hard: { task: 'one-move', boards: [{ dots: 3 }], choices: [5, 6], suits: standApart },
  },
  mark: (state, line) => ({
    ...drawnThrough(state.segments.ends(line)),
    at: view.trace(state, line).at,
  }),
  nearMisses: (state) =>
    pairs(state.square.dots.filter((dot) => !state.isUsed(dot)))
      .filter(([from, to]) => state.square.side(from) === state.square.side(to))
      .map(([from, to]) => state.segments.between(from, to)),
};
