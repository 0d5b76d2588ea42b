import { after } from '../../engine/play.ts';
import type { Puzzling } from '../game.ts';
import { marksIdentity } from '../kit/identity.ts';
import { endings, tactics } from './ideas.ts';
import type { Sim } from './rules.ts';
import { essence, safeLines } from './safe-lines.ts';

export const puzzles: Puzzling<Sim> = {
  proofSizes: { easy: 4, medium: 12, hard: 60 },
  // Six dots have only about a hundred different endings, and none that is hard and can be argued.
  options: (level) => (level === 'hard' ? { dots: 7 } : {}),
  endings,
  tactics,
  essence,

  /** A beginner keeps as many safe lines as possible. */
  appeal(state, line) {
    const you = state.toMove;
    return state.isSafe(line, you) ? after(state, [line], () => safeLines(state, you).length) : -9;
  },

  identity(state) {
    const marks = state.ends.map((places, line) => ({ kind: state.owners.get(line), places }));
    return marksIdentity(state.ring.symmetries(), marks);
  },
};
