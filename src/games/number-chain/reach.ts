import { rivalOf } from '../../engine/state.ts';
import type { Player } from '../../engine/state.ts';
import type { NumberChain } from './rules.ts';

// How high each player can still count, as a person would work it out.

/** The empty squares, in groups that no chain can get between. */
function pockets({ grid, marks, neighbors }: NumberChain): number[][] {
  const unseen = new Set(grid.cells.filter((cell) => marks.get(cell) === 0));
  const flood = (cell: number): number[] =>
    unseen.delete(cell) ? [cell, ...neighbors[cell].flatMap(flood)] : [];
  return [...unseen].map(flood).filter(({ length }) => length > 0);
}

/** The highest number with which `player` can enter a pocket, or 0. */
const bestEntry = (state: NumberChain, pocket: readonly number[], player: Player): number =>
  Math.max(...pocket.map((cell) => state.bestFit(cell, player)));

/** A number that `player` cannot get past, even with a whole pocket to fill. */
export function ceiling(state: NumberChain, player: Player): number {
  const tops = pockets(state).map((pocket) => {
    const entry = bestEntry(state, pocket, player);
    return entry === 0 ? 0 : entry + pocket.length - 1;
  });
  return Math.max(state.highest(player), ...tops);
}

/** The empty squares that the rival can never get to. */
export function reserved(state: NumberChain, player: Player): number[] {
  return pockets(state)
    .filter((pocket) => bestEntry(state, pocket, rivalOf(player)) === 0)
    .flat()
    .toSorted((a, b) => a - b);
}

/** A number that `player` reaches whatever the rival does, by a walk through reserved squares. */
export function sureOf(state: NumberChain, player: Player): number {
  const squares = reserved(state, player);
  const free = new Set(squares);
  const longestWalk = (cell: number): number => {
    free.delete(cell);
    let longest = 0;
    for (const next of state.neighbors[cell]) {
      if (longest < free.size && free.has(next)) longest = Math.max(longest, longestWalk(next));
    }
    free.add(cell);
    return longest + 1;
  };
  const tops = squares
    .filter((cell) => state.bestFit(cell, player) > 0)
    .map((cell) => state.bestFit(cell, player) + longestWalk(cell) - 1);
  return Math.max(state.highest(player), ...tops);
}
