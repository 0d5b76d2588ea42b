import type { MoveList } from '../../engine/move-list.ts';
import { isInDoubt, possibleWinds, WIND, WINDS } from './field.ts';
import type { Field } from './field.ts';

export const LONGEST_SIDE = 12;

const NOT_LISTED = -1;

// Scratch space, filled and spent within one call: how good each move looks, and how badly each
// square needs help.
const promise = new Int32Array(LONGEST_SIDE * LONGEST_SIDE);
const need = new Int32Array(LONGEST_SIDE * LONGEST_SIDE);

/** Every legal move, likeliest first. */
export function listLikelyMoves(field: Field, moves: MoveList): void {
  if (field.toMove === WIND) listGusts(field, moves);
  else listPlantings(field, moves);
}

/** The gusts that seed the fewest squares in doubt come first. */
function listGusts(field: Field, moves: MoveList): void {
  const { count } = field.grid;
  for (let wind = 0; wind < WINDS; wind++) {
    promise[wind] = field.windsLeft & (1 << wind) ? count : NOT_LISTED;
  }
  for (let cell = 0; cell < count; cell++) {
    const winds = field.windsTo(cell);
    if (winds !== 0 && isInDoubt(field, cell)) promise[31 - Math.clz32(winds)]--;
  }
  addBestFirst(moves, field.gust(0), WINDS);
}

function listPlantings(field: Field, moves: MoveList): void {
  const { count } = field.grid;
  for (let cell = 0; cell < count; cell++) need[cell] = needOf(field, cell);
  for (let cell = 0; cell < count; cell++) {
    promise[cell] = field.mayPlant(cell) ? helpFrom(field, cell) : NOT_LISTED;
  }
  addBestFirst(moves, 0, count);
}

/** The fewer winds that could ever reach a square in doubt, the greater its need. */
function needOf(field: Field, cell: number): number {
  if (!isInDoubt(field, cell)) return 0;
  let ways = 0;
  for (let winds = possibleWinds(field, cell); winds !== 0; winds &= winds - 1) ways++;
  return Math.round(WINDS / Math.max(ways, 1));
}

/** How much a flower here would do for the squares in doubt. */
function helpFrom(field: Field, cell: number): number {
  let help = need[cell] * (field.windsTo(cell) === 0 ? 2 : 1);
  for (let wind = 0; wind < WINDS; wind++) {
    if (!(field.windsLeft & (1 << wind))) continue;
    for (const downwind of field.rays[cell][wind]) {
      if (field.windsTo(downwind) !== 1 << wind) help += need[downwind];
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
