import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import type { Tactic } from '../ideas.ts';
import type { Sim } from './rules.ts';
import { safeLines, usable } from './safe-lines.ts';

const sharedLines = (state: Sim): Move[] =>
  safeLines(state, 1).filter((line) => state.isSafe(line, 2));

/** How many other safe lines `player` would lose by drawing this one. */
const spoiledBy = (state: Sim, line: Move, player: Player): number =>
  safeLines(state, player).length -
  state.supposing(line, player, () => safeLines(state, player).length + 1);

/** How many lines `player` could still draw, once the mover has drawn this one. */
const roomAfter = (state: Sim, line: Move, player: Player): number =>
  state.supposing(line, state.toMove, () => usable(state, player, safeLines(state, player)).length);

/** With more safe lines than this, a person would not weigh each against the others. */
const MOST_WEIGHED = 8;

/** Of several shared lines, the one that spoils least for `player`, where that changes the count. */
function bestShared(
  state: Sim,
  line: Move,
  player: Player,
): { shared: number; spoiled: number } | undefined {
  const shared = sharedLines(state);
  if (shared.length < 2 || !shared.includes(line)) return undefined;
  if (safeLines(state, player).length > MOST_WEIGHED) return undefined;
  const spoiled = spoiledBy(state, line, player);
  const gain = (each: Move): number =>
    (player === state.toMove ? 1 : -1) * roomAfter(state, each, player);
  const others = shared.filter((other) => other !== line);
  const isBest =
    others.every((other) => spoiledBy(state, other, player) > spoiled) &&
    others.every((other) => gain(other) < gain(line));
  return isBest ? { shared: shared.length, spoiled } : undefined;
}

const steal: Tactic<Sim> = {
  name: 'steal',
  level: 'easy',
  see(state, line) {
    const shared = sharedLines(state);
    if (!shared.includes(line)) return undefined;
    return { values: { shared: shared.length, spoiled: spoiledBy(state, line, state.toMove) } };
  },
};

const cheapSteal: Tactic<Sim> = {
  name: 'cheap-steal',
  level: 'easy',
  see(state, line) {
    const values = bestShared(state, line, state.toMove);
    return values && { values, level: values.shared > 2 ? 'medium' : 'easy' };
  },
};

/** It takes the line that the rival needs most, and leaves those that spoil each other. */
const dearSteal: Tactic<Sim> = {
  name: 'dear-steal',
  level: 'medium',
  leadsTo: ['clash', 'one-each', 'share-and-clash'],
  see(state, line) {
    const values = bestShared(state, line, rivalOf(state.toMove));
    return values && { values, level: values.shared > 2 ? 'hard' : 'medium' };
  },
};

const noSpoil: Tactic<Sim> = {
  name: 'no-spoil',
  level: 'easy',
  leadsTo: ['reserve', 'clash', 'one-each', 'share-and-clash'],
  see(state, line) {
    const you = state.toMove;
    const isFree = state.isSafe(line, you) && spoiledBy(state, line, you) === 0;
    return isFree && safeLines(state, you).length > 1 ? { values: {} } : undefined;
  },
};

export const tactics: readonly Tactic<Sim>[] = [steal, cheapSteal, dearSteal, noSpoil];
