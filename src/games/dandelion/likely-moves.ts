import type { MoveList } from '../../engine/move-list.ts';
import { isInDoubt, possibleWinds, WIND, WINDS, type Meadow } from './meadow.ts';

export const LONGEST_SIDE = 12;

const NOT_LISTED = -1;

// Scratch space, filled and spent within one call: how good each move looks, and how badly each
// square needs help.
const promise = new Int32Array(LONGEST_SIDE * LONGEST_SIDE);
const need = new Int32Array(LONGEST_SIDE * LONGEST_SIDE);

/** Every legal move, likeliest first. */
export function listLikelyMoves(meadow: Meadow, moves: MoveList): void {
  if (meadow.toMove === WIND) listGusts(meadow, moves);
  else listPlantings(meadow, moves);
}

/** The gusts that seed the fewest squares in doubt come first. */
function listGusts(meadow: Meadow, moves: MoveList): void {
  const { count } = meadow.grid;
  for (let wind = 0; wind < WINDS; wind++) {
    promise[wind] = meadow.windsLeft & (1 << wind) ? count : NOT_LISTED;
  }
  for (let cell = 0; cell < count; cell++) {
    const winds = meadow.windsTo(cell);
    if (winds !== 0 && isInDoubt(meadow, cell)) promise[31 - Math.clz32(winds)]--;
  }
  addBestFirst(moves, meadow.gust(0), WINDS);
}

function listPlantings(meadow: Meadow, moves: MoveList): void {
  const { count } = meadow.grid;
  for (let cell = 0; cell < count; cell++) need[cell] = needOf(meadow, cell);
  for (let cell = 0; cell < count; cell++) {
    promise[cell] = meadow.mayPlant(cell) ? helpFrom(meadow, cell) : NOT_LISTED;
  }
  addBestFirst(moves, 0, count);
}

/** The fewer winds that could ever reach a square in doubt, the greater its need. */
function needOf(meadow: Meadow, cell: number): number {
  if (!isInDoubt(meadow, cell)) return 0;
  let ways = 0;
  for (let winds = possibleWinds(meadow, cell); winds !== 0; winds &= winds - 1) ways++;
  return Math.round(WINDS / Math.max(ways, 1));
}

/** How much a flower here would do for the squares in doubt. */
function helpFrom(meadow: Meadow, cell: number): number {
  let help = need[cell] * (meadow.windsTo(cell) === 0 ? 2 : 1);
  for (let wind = 0; wind < WINDS; wind++) {
    if (!(meadow.windsLeft & (1 << wind))) continue;
    for (const downwind of meadow.rays[cell][wind]) {
      if (meadow.windsTo(downwind) !== 1 << wind) help += need[downwind];
    }
  }
  return help;
}

/** Adds the `count` moves from `first` on, in falling order of promise. */
function addBestFirst(moves: MoveList, first: number, count: number): void {
  for (;;) {
    let best = 0;
    for (let index = 1; index < count; index++) if (promise[index] > promise[best]) best = index;
    if (promise[best] === NOT_LISTED) return;
    moves.add(first + best);
    promise[best] = NOT_LISTED;
  }
}
