import { legalMoves } from '../../engine/play.ts';
import { TWO_PLAYERS } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import type { Level } from '../ideas.ts';
import { directLevel, playAtRandom, playUntil, withTactic } from '../kit/direct-keys.ts';
import { marksIdentity } from '../kit/identity.ts';
import { isEasyToCount } from './crossings.ts';
import { dotsLeft, endings, flaw, MOST_DOTS, tactics } from './ideas.ts';
import type { Crossed } from './rules.ts';

/** The tactics that a level's puzzles are built for, each with the dots that are left. */
const PLANS: Record<Level, readonly (readonly [string, number])[]> = {
  easy: [
    ['most-points', 4],
    ['strand', 4],
  ],
  medium: [
    ['block', 4],
    ['most-points', 6],
    ['set-up', 6],
  ],
  hard: [
    ['block', 6],
    ['set-up', 6],
    ['keep-last', 6],
  ],
};

const TRIES = 300;

const ladder = { tactics, endings };

const isClear = (state: Crossed): boolean =>
  legalMoves(state).every((line) => isEasyToCount(state, line));

export const puzzles: Puzzling<Crossed, { dots: number }> = {
  options: (level, random) => ({ dots: level === 'hard' ? random.pick([3, 4]) : 3 }),
  nodesPerGame: { easy: 60, medium: 150, hard: 150 },
  fewestPlayed: 3,
  proofSizes: { easy: 4, medium: 9, hard: 24 },
  hardTurns: 2,

  /** A beginner takes the most points. */
  appeal: (state, line) => 0.6 * state.worth(line, state.toMove),

  identity(state) {
    const marks = TWO_PLAYERS.flatMap((kind) =>
      state.linesOf(kind).map((line) => ({ kind, places: state.segments.dots(line) })),
    );
    return marksIdentity(state.square.symmetries(), marks);
  },

  ...ladder,
  flaw,

  suits: (state, level) =>
    dotsLeft(state) <= (level === 'easy' ? MOST_DOTS - 2 : MOST_DOTS) &&
    isClear(state) &&
    directLevel(state, ladder) === level,

  compose(state, level, random) {
    const [tactic, dots] = random.pick(PLANS[level]);
    const lines = (dotsLeft(state) - dots) / 2;
    const fits = (): boolean =>
      isClear(state) && directLevel(state, withTactic(ladder, tactic)) === level;
    return playUntil(state, TRIES, () => playAtRandom(state, lines, random), fits);
  },
};
