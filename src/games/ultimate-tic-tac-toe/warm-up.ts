import { sortBy } from '../../base/lists.ts';
import { distance } from '../../scene/geometry.ts';
import type { Options } from '../kit/options.ts';
import { crossMark } from '../kit/marks.ts';
import { PENCIL } from '../kit/pencil.ts';
import type { WarmUps } from '../warm-ups.ts';
import { ANYWHERE, BOARD_OF, BOARDS, GRID, SQUARES_OF } from './layout.ts';
import type { UltimateTicTacToe } from './rules.ts';

const isSent = ({ sentTo }: UltimateTicTacToe): boolean => sentTo !== ANYWHERE;

/** The board has one size, so it is made plain by boards that are won and covered. */
const wonBoards = ({ big }: UltimateTicTacToe): number =>
  BOARDS.filter((board) => !big.isEmpty(board)).length;

export const warmUps: WarmUps<UltimateTicTacToe, Options> = {
  age: 7,
  drills: {
    easy: {
      task: 'legal-moves',
      boards: [{}],
      answers: [2, 4],
      suits: (state) => isSent(state) && wonBoards(state) >= 5,
    },
    medium: {
      task: 'one-move',
      boards: [{}],
      choices: [3, 6],
      suits: (state) => isSent(state) && wonBoards(state) >= 5,
    },
    hard: {
      task: 'safe-moves',
      boards: [{}],
      answers: [1, 2],
      choices: [3, 4],
      suits: (state) => isSent(state) && wonBoards(state) >= 4,
    },
  },
  mark: (_state, cell) => ({
    at: GRID.point(cell),
    radius: 0.3,
    shapes: crossMark(GRID.point(cell), 0.28, { ...PENCIL, width: 6.5 }),
  }),
  nearMisses(state) {
    if (!isSent(state)) return [];
    const middle = GRID.point(SQUARES_OF[state.sentTo][4]);
    const elsewhere = GRID.cells.filter(
      (cell) =>
        state.small.isEmpty(cell) &&
        BOARD_OF[cell] !== state.sentTo &&
        state.isOpen(BOARD_OF[cell]),
    );
    return sortBy(elsewhere, (cell) => distance(GRID.point(cell), middle));
  },
};
