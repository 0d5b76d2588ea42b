import type { Size } from '../../boards/grid.ts';
import { rivalOf } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import type { Level } from '../ideas.ts';
import { placesIdentity } from '../kit/identity.ts';
import { symmetriesOf } from '../kit/symmetric-key.ts';
import { emptySquares, essence } from './climbs.ts';
import { MOST_EMPTY } from './counts.ts';
import { endings, tactics, tieAfter } from './ideas.ts';
import { cellOf, numberIn } from './moves.ts';
import type { NumberChain } from './rules.ts';

const SIZES: Record<Level, readonly Size[]> = {
  easy: ['4x4', '4x4', '5x5'],
  medium: ['4x4', '5x5'],
  hard: ['4x4', '5x5'],
};

const EMPTY_SQUARES: Record<Level, readonly [number, number]> = {
  easy: [3, 6],
  medium: [5, 8],
  hard: [5, MOST_EMPTY],
};

const emptyAround = ({ neighbors, marks }: NumberChain, cell: number): number[] =>
  neighbors[cell].filter((next) => marks.get(next) === 0);

export const puzzles: Puzzling<NumberChain, { size: Size }> = {
  options: (level, random) => ({ size: random.pick(SIZES[level]) }),
  proofSizes: { easy: 4, medium: 14, hard: 70 },

  /** A beginner writes the highest number in sight, where it has the most room around it. */
  appeal: (state, move) => numberIn(move) + emptyAround(state, cellOf(move)).length / 4,

  nodesPerGame: { easy: 500, medium: 1000, hard: 1500 },
  endings,
  tactics,
  flaw: tieAfter,
  essence,

  suits(state, level) {
    const [least, most] = EMPTY_SQUARES[level];
    const { length } = emptySquares(state);
    return length >= least && length <= most && state.canMove(rivalOf(state.toMove));
  },

  /** A half turn swaps the players' corners, so numbers are told apart as the mover's or not. */
  identity(state) {
    const { grid, toMove, movesMade } = state;
    const numbers = placesIdentity(
      symmetriesOf(grid),
      (cell) => state.numberAt(cell, toMove) - state.numberAt(cell, rivalOf(toMove)),
    );
    return `${numbers} ${state.dueAfter(movesMade + 1) === toMove}`;
  },
};
