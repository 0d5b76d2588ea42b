import type { Size } from '../../boards/grid.ts';
import type { Puzzling } from '../game.ts';
import type { Level } from '../ideas.ts';
import { chaseEssence } from '../kit/chase.ts';
import { placesIdentity } from '../kit/identity.ts';
import { symmetriesOf } from '../kit/symmetric-key.ts';
import { endings, tactics } from './ideas.ts';
import type { Knights } from './rules.ts';

/** Which knight can capture depends on the size: White's, when one side is odd and one even. */
const SIZES: Record<Level, readonly Size[]> = {
  easy: ['5x4', '5x5', '6x5'],
  medium: ['5x4', '5x5', '6x5'],
  hard: ['5x4', '5x5', '6x5'],
};

export const puzzles: Puzzling<Knights, { size: Size }> = {
  options: (level, random) => ({ size: random.pick(SIZES[level]) }),
  // Most replies are forced, so a proof of the usual size would run very deep.
  proofSizes: { easy: 4, medium: 12, hard: 45 },
  endings,
  tactics,
  essence: chaseEssence,

  /** A beginner heads for the square with the most ways on. */
  appeal: (state, square) =>
    state.neighbors[square].filter((next) => state.isFree(next)).length / 4,

  identity: ({ grid, squares }) => placesIdentity(symmetriesOf(grid), (each) => squares.get(each)),
};
