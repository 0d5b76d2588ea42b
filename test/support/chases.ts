import { expect } from 'vitest';
import { after, legalMoves } from '../../src/engine/play.ts';
import { isUnderWay, winningRoads, type Chase } from '../../src/games/kit/chase.ts';

/** The most moves that the mover can make while the other follows `road`; Infinity if that fails. */
function longestStand(state: Chase, road: readonly number[]): number {
  if (state.isOver()) return 0;
  const [next, ...rest] = road;
  const stands = legalMoves(state).map((move) =>
    after(state, [move], () =>
      state.isOver() || !legalMoves(state).includes(next)
        ? Infinity
        : 1 + after(state, [next], () => longestStand(state, rest)),
    ),
  );
  return Math.max(...stands);
}

/** Plays each road that a key could print against every reply, and returns the rush of each. */
export function expectRoadsHold(state: Chase): number[] {
  const all = isUnderWay(state) ? [0, 1, 2, 3].flatMap((rush) => winningRoads(state, rush, 6)) : [];
  for (const { road, trail, gaps } of all) {
    expect(longestStand(state, road)).toBe(trail.length);
    expect(gaps.filter(({ yours, theirs }) => theirs <= yours)).toEqual([]);
  }
  return all.map(({ rush }) => rush);
}
