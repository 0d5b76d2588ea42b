import { winsAtOnce } from '../../engine/play.ts';
import type { Move } from '../../engine/state.ts';
import { circled } from '../kit/pencil.ts';
import type { WarmUps } from '../warm-ups.ts';
import type { SplatterOptions } from './boards.ts';
import { view } from './drawing.ts';
import { cellOf, isSplat, type Splatter } from './rules.ts';

// Every answer is a splat, so a ring around a dot can mean only one move.

const splatsSeveral = (state: Splatter, [move]: readonly Move[]): boolean =>
  isSplat(move) && winsAtOnce(state, move) && state.dotsLeft[2] > 1;

export const warmUps: WarmUps<Splatter, SplatterOptions> = {
  age: 5,
  drills: {
    easy: { task: 'one-move', boards: [{ size: '4x3' }], choices: [3, 5], suits: splatsSeveral },
    medium: { task: 'one-move', boards: [{ size: '4x4' }], choices: [6, 10], suits: splatsSeveral },
    hard: {
      task: 'safe-moves',
      boards: [{ size: '4x3' }],
      answers: [1, 2],
      choices: [4, 6],
      suits: (_state, moves) => moves.every(isSplat),
    },
  },
  mark(state, move) {
    const ring = circled(state.grid.point(cellOf(move)), 0.38);
    return { ...ring, shapes: [...ring.shapes, ...view.trace(state, move).ghost] };
  },
};
