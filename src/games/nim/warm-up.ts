import { range, sum } from '../../base/lists.ts';
import { MARK } from '../../boards/ink.ts';
import type { Move } from '../../engine/state.ts';
import { add, type Point } from '../../scene/geometry.ts';
import { circle, line } from '../../scene/shapes.ts';
import { tag } from '../kit/annotations.ts';
import { ORIGIN } from '../kit/marks.ts';
import { PENCIL } from '../kit/pencil.ts';
import type { WarmUps } from '../warm-ups.ts';
import { spot, view } from './drawing.ts';
import { countOf, Nim, rowOf, type NimOptions } from './rules.ts';

/** Every board with this many rows, of up to `longest` matches each. */
const rowsOf = (count: number, longest: number): number[][] =>
  count === 0
    ? [[]]
    : rowsOf(count - 1, longest).flatMap((rows) => range(longest).map((n) => [...rows, n + 1]));

const boardsOf = (count: number, longest: number, fewest: number): { rows: number[] }[] =>
  rowsOf(count, longest)
    .filter((rows) => sum(rows) >= fewest)
    .map((rows) => ({ rows }));

/** Matches are crossed off from the right. */
function matchesOf(state: Nim, move: Move): Point[] {
  const first = state.leftIn(rowOf(move)) - countOf(move);
  return range(countOf(move)).map((place) => spot(rowOf(move), first + place));
}

export const warmUps: WarmUps<Nim, NimOptions> = {
  age: 5,
  drills: {
    easy: { task: 'one-move', boards: boardsOf(2, 5, 4), you: 'either', choices: [2, 5] },
    medium: { task: 'one-move', boards: boardsOf(3, 8, 9), you: 'either', choices: [6, 9] },
    hard: { task: 'who-won', boards: boardsOf(3, 4, 7) },
  },
  mark(state, move) {
    const spots = matchesOf(state, move);
    return {
      at: spots[0],
      radius: 0.35,
      shapes: spots.map((at) => line([add(at, [-0.3, 0.3]), add(at, [0.3, -0.12])], PENCIL)),
    };
  },
  token: (player) => [
    circle(ORIGIN, 0.36, { fill: player === 1 ? 'black' : 'white', stroke: MARK }),
  ],
  /** In a finished game, each match bears the number of its turn in place of a stroke. */
  picture: (state, labeled) =>
    view.picture(state.isOver() ? new Nim(state.lengths, state.lastWins) : state, labeled),
  turnMark: (state, move, turn) =>
    matchesOf(state, move).flatMap((at) =>
      tag(turn, add(at, [0, 0.16]), state.toMove === 1 ? 'yours' : 'theirs', 0.28),
    ),
};
