import type { MoveList } from '../../engine/move-list.ts';
import { OUTSIDE, type Lines } from './lines.ts';

/** What the search reads of a game in progress. */
export interface Boxes {
  readonly lines: Lines;
  readonly sides: Uint8Array;
  isDrawn(line: number): boolean;
}

/** A side of `box` that is not drawn, other than `except`. */
export function openSide(state: Boxes, box: number, except = -1): number {
  for (const line of state.lines.sidesOf[box]) {
    if (line !== except && !state.isDrawn(line)) return line;
  }
  return -1;
}

const sidesAt = (state: Boxes, box: number): number => (box === OUTSIDE ? 0 : state.sides[box]);

/** The most sides that a box beside `line` has: 3 if it claims a box, 2 if it gives one away. */
export function mostSides(state: Boxes, line: number): number {
  let most = 0;
  for (const box of state.lines.boxesOf[line]) most = Math.max(most, state.sides[box]);
  return most;
}

export function listWorthwhileLines(state: Boxes, moves: MoveList): void {
  if (listTakeOrDecline(state, moves)) return;
  for (let line = 0; line < state.lines.count; line++) {
    if (!state.isDrawn(line) && mostSides(state, line) < 2) moves.add(line);
  }
  for (let line = 0; line < state.lines.count; line++) {
    if (!state.isDrawn(line) && mostSides(state, line) === 2 && standsForChain(state, line)) {
      moves.add(line);
    }
  }
}

/**
 * With a box on offer, the only real choice comes at the last two boxes of a chain or the last
 * four of a loop: take them, or hand them over to keep control. Any other box is simply taken.
 */
function listTakeOrDecline(state: Boxes, moves: MoveList): boolean {
  const { lines, sides } = state;
  const start = moves.length;
  for (let box = 0; box < sides.length; box++) {
    if (sides[box] !== 3) continue;
    const take = openSide(state, box);
    const decline = decliningLine(state, take, lines.across(take, box));
    if (decline < 0) {
      moves.length = start;
      moves.add(take);
      return true;
    }
    moves.add(take);
    moves.add(decline);
  }
  return moves.length > start;
}

/** The line that hands over the boxes which `take` would begin to claim, or -1 if none does. */
function decliningLine(state: Boxes, take: number, second: number): number {
  if (sidesAt(state, second) !== 2) return -1;
  const decline = openSide(state, second, take);
  const third = state.lines.across(decline, second);
  if (sidesAt(state, third) < 2) return decline;
  if (sidesAt(state, third) === 3) return -1;
  const fourth = state.lines.across(openSide(state, third, decline), third);
  return sidesAt(state, fourth) === 3 ? decline : -1;
}

/**
 * Opening a chain of two or more boxes at its end is never better than opening it inside, where
 * every line is as good as another. So one inner line, the lowest, stands for them all.
 */
function standsForChain(state: Boxes, line: number): boolean {
  const { lines } = state;
  const both = lines.boxesOf[line];
  const isInner = both.length === 2 && state.sides[both[0]] === 2 && state.sides[both[1]] === 2;
  for (const first of both) {
    let [box, through] = [first, line];
    while (sidesAt(state, box) === 2) {
      through = openSide(state, box, through);
      if (through === line) return true;
      box = lines.across(through, box);
      if (sidesAt(state, box) === 2 && (!isInner || through < line)) return false;
    }
  }
  return true;
}
