import type { Size } from '../../boards/grid.ts';
import type { Move } from '../../engine/state.ts';
import { circled, ownedStar } from '../kit/pencil.ts';
import type { WarmUps } from '../warm-ups.ts';
import { cellOf, moveOf } from './moves.ts';
import type { NumberChain } from './rules.ts';

/** With one number for each square, a ring says which is meant. */
const haveOwnSquares = (_state: NumberChain, moves: readonly Move[]): boolean =>
  new Set(moves.map(cellOf)).size === moves.length;

const highestOf = (state: NumberChain): number => Math.max(...state.scores());

export const warmUps: WarmUps<NumberChain, { size: Size }> = {
  age: 6,
  drills: {
    easy: { task: 'who-won', boards: [{ size: '3x3' }], suits: (state) => highestOf(state) <= 5 },
    medium: { task: 'who-won', boards: [{ size: '4x4' }], suits: (state) => highestOf(state) > 5 },
    hard: {
      task: 'legal-moves',
      boards: [{ size: '4x4' }],
      answers: [2, 4],
      suits: haveOwnSquares,
    },
  },
  token: ownedStar,
  mark: ({ grid }, move) => circled(grid.point(cellOf(move))),
  nearMisses: (state) =>
    state.grid.cells
      .filter((cell) => state.marks.get(cell) === 0 && state.bestFit(cell, state.toMove) === 0)
      .map((cell) => moveOf(cell, 2)),
  decider: (state, player) =>
    state.grid.point(
      state.grid.cells.findLastIndex(
        (cell) => state.numberAt(cell, player) === state.highest(player),
      ),
    ),
};
