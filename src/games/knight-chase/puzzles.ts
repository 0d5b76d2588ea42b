import { phrase } from '../../base/phrase.ts';
import type { Size } from '../../boards/grid.ts';
import { after, legalMoves } from '../../engine/play.ts';
import { rivalOf, type Move } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import type { Level } from '../ideas.ts';
import { placesIdentity } from '../kit/identity.ts';
import { symmetriesOf } from '../kit/symmetric-key.ts';
import type { Knights } from './rules.ts';

/** Which knight can capture depends on the size: White's, when one side is odd and one even. */
const SIZES: Record<Level, readonly Size[]> = {
  easy: ['5x5', '6x5'],
  medium: ['5x5', '6x5', '6x6'],
  hard: ['5x5', '6x5', '6x6'],
};

/** Among more free squares than this, finding the longest trail may take too long. */
const MOST_COUNTED = 30;

/** Whether the waiting knight could land on `square`. */
function isGuarded(state: Knights, square: Move): boolean {
  return state.neighbors[state.places[rivalOf(state.toMove)]].includes(square);
}

/** The mover's jumps by name: those that the other knight could capture on, and the rest. */
function jumpsOf(state: Knights): { guarded: string[]; safe: string[] } {
  const [guarded, safe] = [true, false].map((wanted) =>
    legalMoves(state)
      .filter((square) => isGuarded(state, square) === wanted)
      .map((square) => state.grid.name(square)),
  );
  return { guarded, safe };
}

export const puzzles: Puzzling<Knights, { size: Size }> = {
  options: (level, random) => ({ size: random.pick(SIZES[level]) }),

  // Most replies are forced, so a proof of the usual size would run very deep.
  proofSizes: { easy: 4, medium: 12, hard: 45 },

  /** A beginner heads for the square with the most ways on. */
  appeal: (state, square) =>
    state.neighbors[square].filter((next) => state.isFree(next)).length / 4,

  identity: ({ grid, squares }) => placesIdentity(symmetriesOf(grid), (each) => squares.get(each)),
  endings: [gameOver],
  tactics: [],
  explain,
};

function explain(solution: ProvedMove<Knights>): Idea | undefined {
  const { state, answer } = solution;
  if (answer === state.places[rivalOf(state.toMove)]) return phrase('capture');
  const yours = jumpsOf(state);
  const { guarded, safe } = after(state, [answer], () => jumpsOf(state));
  if (safe.length === 0)
    return guarded.length === 0
      ? phrase('stuck')
      : phrase('trap', { guarded, count: guarded.length });
  if (yours.safe.length === 1 && yours.guarded.length > 0) return phrase('dodge', yours);
  if (guarded.length > 0) return phrase('threat', { guarded, safe });

  const free = state.grid.cells.filter((square) => state.isFree(square));
  const idea = free.length <= MOST_COUNTED ? explainChase(solution) : undefined;
  return idea && phrase(idea.name, { ...idea.values, safe });
}
