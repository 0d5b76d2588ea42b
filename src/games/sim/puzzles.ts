import { range } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { after } from '../../engine/play.ts';
import { rivalOf } from '../../engine/state.ts';
import type { Move, Player } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { marksIdentity } from '../kit/identity.ts';
import type { Sim } from './rules.ts';
import { notation } from './text.ts';

export function safeLines(state: Sim, player: Player): Move[] {
  return range(state.ends.length).filter((line) => state.isSafe(line, player));
}

export const puzzles: Puzzling<Sim> = {
  proofSizes: { easy: 4, medium: 12, hard: 60 },

  /** A beginner keeps as many safe lines as possible. */
  appeal(state, line) {
    const you = state.toMove;
    return state.isSafe(line, you) ? after(state, [line], () => safeLines(state, you).length) : -9;
  },

  isWon(state, player) {
    return state.toMove !== player && safeLines(state, state.toMove).length === 0;
  },

  identity(state) {
    const marks = state.ends.map((places, line) => ({ kind: state.owners.get(line), places }));
    return marksIdentity(state.ring.symmetries(), marks);
  },

  explain({ state, answer }) {
    const you = state.toMove;
    const rival = rivalOf(you);
    const choices = safeLines(state, you).length;
    const isShared = state.isSafe(answer, rival);
    const [yours, theirs] = after(state, [answer], () =>
      [you, rival].map((player) => safeLines(state, player).map((l) => notation.write(state, l))),
    );
    const values = { yours, theirs, yourCount: yours.length, theirCount: theirs.length };
    if (theirs.length === 0) return phrase(isShared ? 'last-safe' : 'outlast', values);
    if (choices === 1) return phrase('only-safe', values);
    return phrase(isShared ? 'steal' : 'own-line', values);
  },
};
