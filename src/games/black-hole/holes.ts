import { pairs, range, sortBy, sum } from '../../base/lists.ts';
import { rivalOf, type Player } from '../../engine/state.ts';
import type { BlackHole } from './rules.ts';

/** The numbers that one player has around a hole. */
export interface Terms {
  readonly written: readonly number[];
  readonly toCome: readonly number[];
}

/** An empty circle as the black hole, at its worst for the player who wants it. */
export interface Hole {
  readonly circle: number;
  readonly own: Terms;
  readonly other: Terms;
}

/**
 * One good hole more than the rival can fill. The player fills the other circles first, and never
 * writes in those that are `kept`, so one of these holes is the last.
 */
export interface Plan {
  readonly holes: readonly Hole[];
  readonly kept: readonly number[];
}

export const totalOf = ({ written, toCome }: Terms): number => sum(written) + sum(toCome);

export const leadOf = ({ own, other }: Hole): number => totalOf(other) - totalOf(own);

export const emptyAround = (state: BlackHole, circle: number): number[] =>
  state.pyramid.neighbors[circle].filter((next) => state.turns.get(next) === 0);

function numbersOf(state: BlackHole, player: Player, turns: readonly number[]): number[] {
  const own = turns.filter((turn) => turn > 0 && state.writerOn(turn) === player);
  return sortBy(own, (turn) => turn).map((turn) => state.numberOn(turn));
}

/** The smallest first. */
export function numbersLeft(state: BlackHole, player: Player): number[] {
  return numbersOf(state, player, range(state.turns.count).slice(state.turnsTaken + 1));
}

/** The player's biggest numbers go in the gaps around it, and the rival's smallest in the rest. */
export function holeAt(
  state: BlackHole,
  player: Player,
  circle: number,
  kept: readonly number[] = [],
): Hole {
  const rival = rivalOf(player);
  const turns = state.pyramid.neighbors[circle].map((next) => state.turns.get(next));
  const gaps = emptyAround(state, circle);
  const open = gaps.filter((gap) => !kept.includes(gap));
  const toCome = numbersLeft(state, player).toReversed().slice(0, open.length).toReversed();
  return {
    circle,
    own: { written: numbersOf(state, player, turns), toCome },
    other: {
      written: numbersOf(state, rival, turns),
      toCome: numbersLeft(state, rival).slice(0, gaps.length - toCome.length),
    },
  };
}

export function planKeeping(
  state: BlackHole,
  player: Player,
  kept: readonly number[],
): Plan | undefined {
  const needed = numbersLeft(state, rivalOf(player)).length + 1;
  const good = state
    .emptyCircles()
    .map((circle) => holeAt(state, player, circle, kept))
    .filter((hole) => leadOf(hole) > 0);
  const holes = sortBy(good, (hole) => (kept.includes(hole.circle) ? -1 : hole.own.toCome.length))
    .slice(0, needed)
    .toSorted((one, other) => one.circle - other.circle);
  const keepsGood = kept.every((circle) => holes.some((hole) => hole.circle === circle));
  return holes.length === needed && keepsGood ? { holes, kept } : undefined;
}

/** Whoever writes last has only two circles to choose from, and so can keep out of only one. */
export function waysToKeep(state: BlackHole, player: Player): number[][] {
  const touching = state.emptyCircles().filter((circle) => emptyAround(state, circle).length > 0);
  const writesLast = state.writerOn(state.turns.count - 1) === player;
  return [...touching.map((circle) => [circle]), ...(writesLast ? [] : pairs(touching))];
}
