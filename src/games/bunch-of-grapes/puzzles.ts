import type { Level, Puzzling } from '../game.ts';
import { explainChase } from '../kit/chase.ts';
import { regionIdentity } from '../kit/regions.ts';
import { NOT_PLACED } from './rules.ts';
import type { Grapes } from './rules.ts';

const GRAPES: Record<Level, readonly [number, number]> = {
  easy: [12, 15],
  medium: [15, 19],
  hard: [18, 23],
};

export const puzzles: Puzzling<Grapes, { grapes: number }> = {
  options: (level, random) => ({ grapes: random.integer(...GRAPES[level]) }),

  /** A beginner heads for the grape with the most ways on. */
  appeal: (state, grape) => state.neighbors[grape].filter((next) => state.isFree(next)).length,

  identity: (state) => regionIdentity(state.board, state.key()),

  explain: (solution) =>
    solution.state.places.includes(NOT_PLACED, 1) ? undefined : explainChase(solution),
};
