import { maxBy } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { after } from '../../engine/play.ts';
import { rivalOf, type Player } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import type { Level } from '../ideas.ts';
import { numbered, regionIdentity } from '../kit/regions.ts';
import type { Glass } from './rules.ts';

const PANES: Record<Level, readonly [number, number]> = {
  easy: [15, 19],
  medium: [18, 24],
  hard: [22, 24],
};

function openPanes(state: Glass, player: Player): number[] {
  const panes: number[] = [];
  for (let pane = 0; pane < state.owners.length; pane++) {
    if (state.mayColor(pane, player)) panes.push(pane);
  }
  return panes;
}

/** The most of `panes` that one player could color, one after another. */
function usable(state: Glass, [first, ...rest]: readonly number[]): number[] {
  if (first === undefined) return [];
  if (state.shunned === 'rival') return [first, ...rest];
  const apart = rest.filter((pane) => !state.neighbors[first].includes(pane));
  const withFirst = [first, ...usable(state, apart)];
  if (apart.length >= rest.length - 1) return withFirst;
  return maxBy([withFirst, usable(state, rest)], ({ length }) => length);
}

/** Panes that `player` can color whatever the rival does. */
function reservedPanes(state: Glass, player: Player): number[] {
  const rivalMay = (pane: number): boolean => state.mayColor(pane, rivalOf(player));
  const canBeSpoiled = (pane: number): boolean =>
    state.shunned === 'rival' && state.neighbors[pane].some(rivalMay);
  return usable(
    state,
    openPanes(state, player).filter((p) => !rivalMay(p) && !canBeSpoiled(p)),
  );
}

const mostMovesLeft = (state: Glass, player: Player): number =>
  usable(state, openPanes(state, player)).length;

export const puzzles: Puzzling<Glass, { panes: number }> = {
  options: (level, random) => ({ panes: random.integer(...PANES[level]) }),

  fewestPlayed: 3,

  /** A beginner counts the panes that each would have left. */
  appeal(state, pane) {
    const you = state.toMove;
    const lead = (): number => openPanes(state, you).length - openPanes(state, rivalOf(you)).length;
    return after(state, [pane], lead) / 3;
  },

  isWon(state, player) {
    const needed = mostMovesLeft(state, rivalOf(player)) + (state.toMove === player ? 1 : 0);
    return needed <= 3 && reservedPanes(state, player).length >= needed;
  },

  identity: (state) => regionIdentity(state.board, state.key()),
  endings: [gameOver],
  tactics: [],
  explain,
};

function explain({ state, answer, line }: ProvedMove<Glass>): Idea {
  const you = state.toMove;
  const rival = rivalOf(you);
  const barred = state.barredBy(you);
  const lost = numbered(state.neighbors[answer].filter((pane) => state.mayColor(pane, barred)));
  const wasShared = state.mayColor(answer, rival);
  const before = mostMovesLeft(state, rival);
  const wasReserved = numbered(reservedPanes(state, you));
  return after(state, [answer], () => {
    const reserved = numbered(reservedPanes(state, you));
    const theirs = mostMovesLeft(state, rival);
    if (theirs === 0) return phrase('shut-out');
    if (reserved.length >= theirs) {
      const cause = { shared: wasShared ? 'yes' : 'no', before, fewer: before - theirs };
      return phrase('reserve', { ...cause, reserved, count: reserved.length, theirs });
    }
    const race = phrase('race', { more: (line.length - 1) / 2 });
    const values = { pane: answer + 1, lost, count: lost.length, race };
    const claimed = reserved.filter((pane) => !wasReserved.includes(pane));
    if (state.shunned === 'rival' && claimed.length > 0)
      return phrase('claim', { ...values, claimed, claimCount: claimed.length });
    if (state.shunned === 'own' && theirs < before)
      return phrase('crowd', { ...values, before, theirs });
    return phrase(wasShared ? 'grab' : 'own-pane', values);
  });
}
