import { phrase } from '../../base/phrase.ts';
import { stepsFrom } from '../../boards/graph.ts';
import { after, legalMoves } from '../../engine/play.ts';
import { rivalOf, type Move } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import type { Level } from '../ideas.ts';
import { movesLeftApart } from '../kit/chase.ts';
import { regionIdentity } from '../kit/regions.ts';
import type { Grapes } from './rules.ts';

const GRAPES: Record<Level, readonly [number, number]> = {
  easy: [13, 17],
  medium: [16, 21],
  hard: [20, 25],
};

/** After a hop: the free grapes that the hopper reaches first, and those that the rival does. */
export function groundAfter(state: Grapes, grape: Move): { yours: number; theirs: number } {
  const you = state.toMove;
  return after(state, [grape], () => {
    const [near, far] = [you, rivalOf(you)].map((player) =>
      stepsFrom(state.neighbors, state.places[player], (next) => state.isFree(next)),
    );
    // The rival hops next, and so wins a race of equal length.
    return {
      yours: near.filter((steps, each) => steps > 0 && steps < far[each]).length,
      theirs: far.filter((steps, each) => steps > 0 && steps < Infinity && steps <= near[each])
        .length,
    };
  });
}

export const puzzles: Puzzling<Grapes, { grapes: number }> = {
  options: (level, random) => ({ grapes: random.integer(...GRAPES[level]) }),
  fewestPlayed: 4,

  /** A beginner heads for the grape with the most ways on. */
  appeal: (state, grape) => state.neighbors[grape].filter((next) => state.isFree(next)).length / 2,

  /** Walled apart, each only has to count. */
  isWon(state, player) {
    const apart = state.arePlaced ? movesLeftApart(state, player, 4) : undefined;
    return (
      apart !== undefined &&
      apart.theirs < 4 &&
      apart.yours >= apart.theirs + Number(state.toMove === player)
    );
  },

  identity: (state) => regionIdentity(state.board, state.key()),

  endings: [gameOver],
  tactics: [],
  explain(solution) {
    const { state, answer } = solution;
    if (!state.arePlaced) return undefined;
    const idea = explainChase(solution);
    if (idea && idea.name !== 'wall-later') return idea;
    const lead = (grape: Move): number => {
      const { yours, theirs } = groundAfter(state, grape);
      return yours - theirs;
    };
    const isBest = legalMoves(state).every(
      (grape) => grape === answer || lead(grape) < lead(answer),
    );
    return isBest && lead(answer) >= 0 ? phrase('ground', groundAfter(state, answer)) : idea;
  },
};
