import type { Size } from '../../boards/grid.ts';
import { after } from '../../engine/play.ts';
import { signOf, type Move } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import type { Level } from '../ideas.ts';
import { directKey, withTactic } from '../kit/direct-ending.ts';
import { placesIdentity } from '../kit/identity.ts';
import { leadAfter } from '../kit/points.ts';
import { playAtRandom, playUntil } from '../kit/random-play.ts';
import { signed } from '../kit/signed-numbers.ts';
import { symmetriesOf } from '../kit/symmetric-key.ts';
import { endings, flaw, MOST_EMPTY, tactics } from './ideas.ts';
import { cellOf, type Line, type Prophecies } from './rules.ts';
import { emptySquares } from './stakes.ts';

const SIZES: Record<Level, readonly Size[]> = {
  easy: ['3x3'],
  medium: ['3x3', '4x3'],
  hard: ['3x3', '4x3'],
};

/** The tactics that a level's puzzles are built for, each with the squares that are left. */
const PLANS: Record<Level, readonly (readonly [string, number])[]> = {
  easy: [
    ['come-true', 1],
    ['come-true', 2],
    ['break', 2],
    ['use-up', 2],
  ],
  medium: [
    ['come-true', 3],
    ['break', 3],
    ['use-up', 3],
  ],
  hard: [
    ['break', 3],
    ['use-up', 3],
  ],
};

const TRIES = 200;

const ladder = { tactics, endings };

/** Player 1's lead in a line, on average over the ways that it could end. */
function likelyLead({ count, empty, leads }: Line): number {
  let total = 0;
  for (let end = count; end <= count + empty; end++) total += leads[end];
  return total / (empty + 1);
}

const likelyLeadIn = ([row, column]: readonly Line[]): number =>
  likelyLead(row) + likelyLead(column);

const markCount = ({ highest }: Prophecies): number => signed(highest, 2) + 1;

export const puzzles: Puzzling<Prophecies, { size: Size }> = {
  options: (level, random) => ({ size: random.pick(SIZES[level]) }),
  nodesPerGame: { easy: 150, medium: 300, hard: 300 },
  proofSizes: { easy: 5, medium: 24, hard: 90 },

  /** A beginner looks only at the square's own row and column. */
  appeal(state, move) {
    const lines = state.linesOf[cellOf(move)];
    const gain = after(state, [move], () => likelyLeadIn(lines)) - likelyLeadIn(lines);
    return (signOf(state.toMove) * gain) / 2;
  },

  identity: ({ grid, marks }) => placesIdentity(symmetriesOf(grid), (cell) => marks.get(cell)),

  essence(state) {
    const content = (cell: number): number =>
      state.linesOf[cell].some(({ empty }) => empty > 0) ? state.marks.get(cell) : -1;
    return `${placesIdentity(symmetriesOf(state.grid), content)} ${leadAfter(state, state.toMove)}`;
  },

  ...ladder,
  flaw,

  suits: (state, level) =>
    (level === 'easy'
      ? emptySquares(state).length < MOST_EMPTY
      : emptySquares(state).length === MOST_EMPTY) && directKey(state, ladder)?.level === level,

  compose(state, level, random) {
    const [tactic, empty] = random.pick(PLANS[level]);
    const play = (): Move[] => playAtRandom(state, state.grid.count - empty, random);
    const fits = (): boolean => directKey(state, withTactic(ladder, tactic))?.level === level;
    return playUntil(state, TRIES, play, fits);
  },

  snapshot: {
    pack(state, digits) {
      for (const cell of state.grid.cells) digits.digit(state.marks.get(cell), markCount(state));
    },
    unpack(state, digits) {
      for (const cell of state.grid.cells) {
        const mark = digits.digit(markCount(state));
        if (mark !== 0) state.fill(cell, mark);
      }
    },
  },
};
