import type { Random } from '../../base/random.ts';
import { after } from '../../engine/play.ts';
import { rivalOf, type Move } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import type { Level } from '../ideas.ts';
import { marksIdentity } from '../kit/identity.ts';
import { endings, MOST_COUNTED } from './ideas.ts';
import type { Sim } from './rules.ts';
import { essence, safeLines } from './safe-lines.ts';
import { tactics } from './tactics.ts';

const MOST_GAMES = 60;

/** Whether some line leads straight to an ending, and a tactic passes that line and no other. */
function hasWayIn(state: Sim, level: Level): boolean {
  const you = state.toMove;
  if (safeLines(state, rivalOf(you)).length > MOST_COUNTED.atAll + 1) return false;
  const lines = safeLines(state, you);
  return lines.some((line) => {
    const ending = after(state, [line], () => endings.find((each) => each.see(state, you)));
    if (!ending) return false;
    const tactic = tactics.find(
      ({ leadsTo = [ending.name], see }) =>
        leadsTo.includes(ending.name) &&
        lines.every((each) => (see(state, each) !== undefined) === (each === line)),
    );
    const levels = [ending.level, tactic?.see(state, line)?.level];
    return tactic !== undefined && (level !== 'hard' || levels.includes(level));
  });
}

/** Draws safe lines at random until a hard idea shows, which few games come to. */
function hardEnding(state: Sim, random: Random): Move[] | undefined {
  for (let games = 0; games < MOST_GAMES; games++) {
    const moves: Move[] = [];
    while (!state.isOver() && safeLines(state, state.toMove).length > 0) {
      if (hasWayIn(state, 'hard')) return moves;
      moves.push(random.pick(safeLines(state, state.toMove)));
      state.make(moves[moves.length - 1]);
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
  suits: hasWayIn,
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
