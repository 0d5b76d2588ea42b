import type { Size } from '../../boards/grid.ts';
import { legalMoves, winsAtOnce } from '../../engine/play.ts';
import type { Move } from '../../engine/state.ts';
import { crossMark, ringMark } from '../kit/marks.ts';
import { PENCIL } from '../kit/pencil.ts';
import type { WarmUps } from '../warm-ups.ts';
import { cellOf, CHAOS, symbolOf, type OrderAndChaos } from './rules.ts';

const makesLine = (state: OrderAndChaos, [move]: readonly Move[]): boolean =>
  winsAtOnce(state, move);

const isThreatened = (state: OrderAndChaos): boolean =>
  legalMoves(state).some((move) => state.board.completes(cellOf(move), symbolOf(move)));

export const warmUps: WarmUps<OrderAndChaos, { size: Size; line: number }> = {
  age: 4,
  drills: {
    easy: {
      task: 'one-move',
      boards: [{ size: '3x3', line: 3 }],
      choices: [6, 10],
      suits: makesLine,
    },
    medium: {
      task: 'one-move',
      boards: [{ size: '4x4', line: 3 }],
      choices: [12, 20],
      suits: makesLine,
    },
    hard: {
      task: 'safe-moves',
      boards: [{ size: '4x4', line: 4 }],
      you: CHAOS,
      answers: [1, 1],
      choices: [6, 14],
      suits: isThreatened,
    },
  },
  mark({ grid }, move) {
    const at = grid.point(cellOf(move));
    const draw = symbolOf(move) === 1 ? crossMark : ringMark;
    return { at, radius: 0.3, shapes: draw(at, 0.28, { ...PENCIL, width: 6 }) };
  },
};
