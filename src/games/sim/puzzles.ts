import type { Random } from '../../base/random.ts';
import { after } from '../../engine/play.ts';
import { rivalOf, type Move } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { marksIdentity } from '../kit/identity.ts';
import { endings, shareAndClash, tactics } from './ideas.ts';
import type { Sim } from './rules.ts';
import { essence, safeLines } from './safe-lines.ts';

const MOST_GAMES = 60;

/** Draws safe lines at random until one leaves the hard ending, which few games come to. */
function hardEnding(state: Sim, random: Random): Move[] | undefined {
  for (let games = 0; games < MOST_GAMES; games++) {
    const moves: Move[] = [];
    while (!state.isOver() && safeLines(state, state.toMove).length > 0) {
      const mover = state.toMove;
      const safe = random.shuffled(safeLines(state, mover));
      const last = safe.find((line) => after(state, [line], () => shareAndClash.see(state, mover)));
      moves.push(last ?? safe[0]);
      state.make(last ?? safe[0]);
      if (last !== undefined) return moves;
    }
    for (const move of moves.toReversed()) state.unmake(move);
  }
  return undefined;
}

export const puzzles: Puzzling<Sim> = {
  proofSizes: { easy: 4, medium: 12, hard: 60 },
  // Six dots have only about a hundred different endings, and none that is hard and can be argued.
  options: (level) => (level === 'hard' ? { dots: 7 } : {}),
  endings,
  tactics,
  essence,
  nodesPerGame: { easy: 800, medium: 1500, hard: 600 },
  compose: (state, level, random) => (level === 'hard' ? hardEnding(state, random) : undefined),

  /** A beginner takes a line away from the rival, and keeps as many safe lines as possible. */
  appeal(state, line) {
    const you = state.toMove;
    if (!state.isSafe(line, you)) return -9;
    const steals = state.isSafe(line, rivalOf(you));
    return after(state, [line], () => safeLines(state, you).length) + (steals ? 1.5 : 0);
  },

  identity(state) {
    const marks = state.ends.map((places, line) => ({ kind: state.owners.get(line), places }));
    return marksIdentity(state.ring.symmetries(), marks);
  },
};
