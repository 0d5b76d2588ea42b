import { rivalOf, type Player } from '../../engine/state.ts';
import { SPARE } from './pockets.ts';
import type { NumberChain } from './rules.ts';

// How high each player can still count, as a person would work it out.

/** A number that `player` cannot get past, even with a whole pocket to fill. */
export const ceiling = (state: NumberChain, player: Player): number =>
  state.pockets().ceilings[player];

/** The empty squares that the rival can never get to. */
export function reserved(state: NumberChain, player: Player): number[] {
  const { squares } = state.pockets();
  return state.grid.cells.filter((cell) => (squares[cell] & ~SPARE) === player);
}

/** A number that `player` reaches whatever the rival does, by a walk through reserved squares. */
export function sureOf(state: NumberChain, player: Player): number {
  const squares = reserved(state, player);
  const free = new Set(squares);
  const tops = squares
    .filter((cell) => state.bestFit(cell, player) > 0)
    .map((cell) => state.bestFit(cell, player) + longestWalk(state, cell, free) - 1);
  return Math.max(state.highest(player), ...tops);
}

/** Whether `player` is sure of more than the rival's ceiling. Most states need no longest walk. */
export function isOutOfReach(state: NumberChain, player: Player): boolean {
  const { floors, ceilings, squares } = state.pockets();
  const toBeat = ceilings[rivalOf(player)];
  if (floors[player] > toBeat) return true;
  return ceilings[player] > toBeat && squares.includes(player) && sureOf(state, player) > toBeat;
}

function longestWalk(state: NumberChain, cell: number, free: Set<number>): number {
  free.delete(cell);
  let longest = 0;
  for (const next of state.neighbors[cell]) {
    if (longest < free.size && free.has(next)) {
      longest = Math.max(longest, longestWalk(state, next, free));
    }
  }
  free.add(cell);
  return longest + 1;
}
