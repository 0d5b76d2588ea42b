import { after } from '../../engine/play.ts';
import type { Puzzling } from '../game.ts';
import type { Level } from '../ideas.ts';
import { hasDirectEnding } from '../kit/direct-ending.ts';
import { networkIdentity } from '../kit/identity.ts';
import { regionIdentity } from '../kit/regions.ts';
import { openPanes, openTo } from './counting.ts';
import { LADDERS } from './ideas.ts';
import type { Glass, Shunned } from './rules.ts';

const PANES: Record<Level, readonly [number, number]> = {
  easy: [11, 14],
  medium: [13, 16],
  hard: [15, 17],
};

/** The fewest and the most panes to choose from. */
const CHOICES: Record<Level, readonly [number, number]> = {
  easy: [3, 5],
  medium: [4, 7],
  hard: [4, 8],
};

export const puzzlesOf = (shunned: Shunned): Puzzling<Glass, { panes: number }> => ({
  ...LADDERS[shunned],
  options: (level, random) => ({ panes: random.integer(...PANES[level]) }),
  fewestPlayed: 2,

  suits(state, level) {
    const [fewest, most] = CHOICES[level];
    const { length } = openPanes(state, state.toMove);
    const isInRange = length >= fewest && length <= most;
    return isInRange && hasDirectEnding(state, LADDERS[shunned].endings, level);
  },

  /** A beginner counts the panes that each would have left. */
  appeal(state, pane) {
    const you = state.toMove;
    const { mine, theirs } = after(state, [pane], () => openTo(state, you));
    return (mine.length - theirs.length) / 3;
  },

  identity: (state) => regionIdentity(state.board, state.key()),

  /** Only the panes that someone may still fill matter, and which of them touch. */
  essence(state) {
    const { mine, theirs } = openTo(state, state.toMove);
    const live = [...new Set([...mine, ...theirs])];
    return networkIdentity(
      live.map((pane) => Number(mine.includes(pane)) + 2 * Number(theirs.includes(pane))),
      (node) => state.neighbors[live[node]].map((at) => live.indexOf(at)).filter((at) => at >= 0),
    );
  },
});
