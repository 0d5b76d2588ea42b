import { phrase } from '../../base/phrase.ts';
import type { Size } from '../../boards/grid.ts';
import { after } from '../../engine/play.ts';
import { rivalOf } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import type { Level } from '../ideas.ts';
import { placesIdentity } from '../kit/identity.ts';
import { symmetriesOf } from '../kit/symmetric-key.ts';
import { cellOf, numberIn } from './moves.ts';
import { ceiling, isOutOfReach, reserved, sureOf } from './reach.ts';
import type { NumberChain } from './rules.ts';

const SIZES: Record<Level, readonly Size[]> = {
  easy: ['4x4', '4x4', '5x5'],
  medium: ['5x5', '6x6'],
  hard: ['4x4', '5x5'],
};

const emptyAround = ({ neighbors, marks }: NumberChain, cell: number): number[] =>
  neighbors[cell].filter((next) => marks.get(next) === 0);

export const puzzles: Puzzling<NumberChain, { size: Size }> = {
  options: (level, random) => ({ size: random.pick(SIZES[level]) }),
  proofSizes: { easy: 4, medium: 14, hard: 70 },

  /** A beginner writes the highest number in sight, where it has the most room around it. */
  appeal: (state, move) => numberIn(move) + emptyAround(state, cellOf(move)).length / 4,

  isWon: isOutOfReach,

  /** A half turn swaps the players' corners, so numbers are told apart as the mover's or not. */
  identity(state) {
    const { grid, toMove, movesMade } = state;
    const numbers = placesIdentity(
      symmetriesOf(grid),
      (cell) => state.numberAt(cell, toMove) - state.numberAt(cell, rivalOf(toMove)),
    );
    return `${numbers} ${state.dueAfter(movesMade + 1) === toMove}`;
  },

  endings: [gameOver],
  tactics: [],
  explain,
};

function explain(solution: ProvedMove<NumberChain>): Idea | undefined {
  const { state, answer } = solution;
  const { grid, toMove: you } = state;
  const rival = rivalOf(you);
  const cell = cellOf(answer);
  const survey = (): { yours: number; theirs: number; squares: number[] } => ({
    yours: sureOf(state, you),
    theirs: ceiling(state, rival),
    squares: reserved(state, you),
  });
  const before = survey();
  const { yours, theirs, squares } = after(state, [answer], survey);
  const fenced = squares.filter((each) => !before.squares.includes(each));
  const wanted = state.bestFit(cell, rival);
  const values = { square: grid.name(cell), wanted, yours, theirs };

  if (fenced.length > 0 && yours > Math.max(before.yours, numberIn(answer))) {
    return phrase('fence', { ...values, squares: grid.names(fenced) });
  }
  if (yours > theirs && theirs < before.theirs) return phrase('wall', values);
  const route = routeToTop(solution);
  if (route.length > 1) {
    const top = numberIn(answer) + route.length - 1;
    return phrase('climb', { ...values, route: grid.names(route.slice(1)), top });
  }
  if (wanted === 0) return undefined;
  const room = grid.names(emptyAround(state, cell));
  return phrase('block', { ...values, room, roomCount: room.length });
}

/** The squares from the answer up to your best number at the end of the key, if a chain joins them. */
function routeToTop({ state, answer, line }: ProvedMove<NumberChain>): number[] {
  const you = state.toMove;
  const played = line.map(cellOf);
  return after(state, line, () => {
    const top = state.highest(you);
    const climb = (cell: number): number[] => {
      const number = state.numberAt(cell, you);
      if (number === top) return [cell];
      const rest = state.neighbors[cell]
        .filter((next) => played.includes(next) && state.numberAt(next, you) === number + 1)
        .map(climb)
        .find(({ length }) => length > 0);
      return rest ? [cell, ...rest] : [];
    };
    return climb(cellOf(answer));
  });
}
