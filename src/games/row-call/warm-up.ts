import type { Size } from '../../boards/grid.ts';
import { grow, mix } from '../../scene/geometry.ts';
import { overlay } from '../../scene/picture.ts';
import { rectangle } from '../../scene/shapes.ts';
import { PENCIL } from '../kit/pencil.ts';
import { ringMark } from '../kit/marks.ts';
import { boxAround, dashedFrame, symbolsPicture } from '../kit/xo-drawing.ts';
import type { WarmUps } from '../warm-ups.ts';
import { NO_CALL, type RowCall } from './rules.ts';

const isCalled = ({ called }: RowCall): boolean => called !== NO_CALL;

export const warmUps: WarmUps<RowCall, { size: Size }> = {
  age: 4,
  drills: {
    easy: {
      task: 'legal-moves',
      boards: [{ size: '3x3' }],
      answers: [1, 2],
      suits: (state) => isCalled(state) && state.board.filled >= 3,
    },
    medium: { task: 'safe-moves', boards: [{ size: '4x4' }], choices: [2, 4], suits: isCalled },
    hard: {
      task: 'one-move',
      boards: [{ size: '4x4' }],
      choices: [4, 8],
      suits: (state) => !isCalled(state),
    },
  },
  /** Nobody calls a line by its name here, so the grid needs no coordinates. */
  picture: (state, labeled) =>
    overlay(
      symbolsPicture(state.board, labeled),
      isCalled(state) ? dashedFrame(boxAround(state.grid, state.squaresOf(state.called))) : [],
    ),
  mark(state, move) {
    const { grid } = state;
    if (!state.isCall(move)) {
      const at = grid.point(move);
      return { at, radius: 0.3, shapes: ringMark(at, 0.29, { ...PENCIL, width: 6 }) };
    }
    const squares = state.squaresOf(move);
    return {
      at: mix(grid.point(squares[0]), grid.point(squares[squares.length - 1]), 0.5),
      radius: 0.43,
      shapes: [rectangle(grow(boxAround(grid, squares), -0.07), { stroke: PENCIL }, 0.4)],
    };
  },
  nearMisses: (state) =>
    isCalled(state)
      ? state.grid.cells.filter(
          (cell) => state.board.isEmpty(cell) && !state.squaresOf(state.called).includes(cell),
        )
      : [],
};
