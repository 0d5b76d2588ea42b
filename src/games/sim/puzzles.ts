import { maxBy, range } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { after } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import type { Idea, Puzzling } from '../game.ts';
import { marksIdentity } from '../kit/identity.ts';
import type { Sim } from './rules.ts';
import { notation } from './text.ts';

export function safeLines(state: Sim, player: Player): Move[] {
  return range(state.ends.length).filter((line) => state.isSafe(line, player));
}

/** The most of `lines` that `player` could draw, one after another, without a triangle. */
function usable(state: Sim, player: Player, [first, ...rest]: readonly Move[]): Move[] {
  if (first === undefined) return [];
  const withFirst = state.supposing(first, player, () => [
    first,
    ...usable(
      state,
      player,
      rest.filter((line) => state.isSafe(line, player)),
    ),
  ]);
  return maxBy([withFirst, usable(state, player, rest)], ({ length }) => length);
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
    const before = safeLines(state, you);
    const wasShared = state.isSafe(answer, rival);
    const names = (lines: readonly Move[]): string[] =>
      lines.map((line) => notation.write(state, line));
    return after(state, [answer], () => {
      const [yours, theirs] = [safeLines(state, you), safeLines(state, rival)];
      const most = usable(state, rival, theirs).length;
      const reserved = usable(
        state,
        you,
        yours.filter((line) => !theirs.includes(line)),
      );
      const idea = (name: string): Idea =>
        phrase(name, {
          yours: names(yours),
          theirs: names(theirs),
          reserved: names(reserved),
          yourCount: yours.length,
          theirCount: theirs.length,
          most,
        });
      if (theirs.length === 0) return idea(wasShared ? 'last-safe' : 'outlast');
      if (before.length === 1) return idea('only-safe');
      if (reserved.length >= most) return idea('reserve');
      if (yours.length === before.length - 1) return idea('no-spoil');
      if (most < theirs.length - 1) return idea('clash');
      return idea(wasShared ? 'steal' : 'own-line');
    });
  },
};
