import { after, legalMoves } from '../../engine/play.ts';
import { TWO_PLAYERS } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import type { Level } from '../ideas.ts';
import { directKey, playAtRandom, playUntil, withTactic, type Ladder } from '../kit/direct-keys.ts';
import { marksIdentity } from '../kit/identity.ts';
import { leadAfter } from '../kit/points.ts';
import { standApart } from './crossings.ts';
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

/** Every crossing in the key's pictures must be there to be counted. */
function isFit(state: Crossed, level: Level, ideas: Ladder<Crossed>): boolean {
  const mostDots = level === 'easy' ? MOST_DOTS - 2 : MOST_DOTS;
  const key = dotsLeft(state) <= mostDots ? directKey(state, ideas) : undefined;
  if (key?.level !== level || !standApart(state, [key.move])) return false;
  return after(state, [key.move], () =>
    legalMoves(state).every((reply) =>
      standApart(state, [reply, ...after(state, [reply], () => legalMoves(state))]),
    ),
  );
}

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

  /** A line that nothing can cross any more has left only its points. */
  essence(state) {
    const { square, segments } = state;
    const open = legalMoves(state);
    const live = TWO_PLAYERS.flatMap((kind) =>
      state
        .linesOf(kind)
        .filter((line) => open.some((other) => segments.cross(line, other)))
        .map((line) => ({ kind, places: segments.dots(line) })),
    );
    const unused = { kind: 'unused', places: square.dots.filter((dot) => !state.isUsed(dot)) };
    return `${marksIdentity(square.symmetries(), [...live, unused])} ${leadAfter(state, state.toMove)}`;
  },

  ...ladder,
  flaw,

  suits: (state, level) => isFit(state, level, ladder),

  compose(state, level, random) {
    const [tactic, dots] = random.pick(PLANS[level]);
    const lines = (dotsLeft(state) - dots) / 2;
    const fits = (): boolean => isFit(state, level, withTactic(ladder, tactic));
    return playUntil(state, TRIES, () => playAtRandom(state, lines, random), fits);
  },
};
