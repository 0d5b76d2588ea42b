import { chunks, range, sortBy } from '../../base/lists.ts';
import { RULED } from '../../boards/ink.ts';
import { grow, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { line, rectangle } from '../../scene/shapes.ts';
import type { Side } from '../ideas.ts';
import { otherSide, stars, tag } from '../kit/annotations.ts';
import { around, spot } from './drawing.ts';
import type { Nim } from './rules.ts';

// How a key counts the rows. Its marks stand beside the board, where they hide no match.

const COLUMN_WIDTH = 0.72;

/** The rows that still have marks, the shortest first. */
export const rowsInPlay = (state: Nim): number[] =>
  sortBy(
    range(state.lengths.length).filter((row) => state.leftIn(row) > 0),
    (row) => state.leftIn(row),
  );

export const countsOf = (state: Nim): number[] => rowsInPlay(state).map((row) => state.leftIn(row));

/** The sum of the sizes of which some group has no partner. */
export const unpairedIn = (counts: readonly number[]): number =>
  counts.reduce((all, count) => all ^ count, 0);

/** The sizes of the groups that the longest row could need, the largest first. */
export const groupSizes = (state: Nim): number[] =>
  range(32 - Math.clz32(Math.max(0, ...countsOf(state))))
    .map((bit) => 1 << bit)
    .toReversed();

/** Rows of equal length two by two, and the rows that are left over. */
export function twinRows(state: Nim): { twins: number[][]; rest: number[] } {
  const [twins, rest]: [number[][], number[]] = [[], []];
  for (const row of rowsInPlay(state)) {
    const isTwin = rest.length > 0 && state.leftIn(rest[rest.length - 1]) === state.leftIn(row);
    if (isTwin) twins.push([...rest.splice(-1), row]);
    else rest.push(row);
  }
  return { twins, rest };
}

const beside = (state: Nim, row: number, column: number): Point =>
  spot(row, Math.max(...state.lengths) + column * COLUMN_WIDTH);

/** Numbers in one column, joined by a line. */
function linked(places: readonly Point[], numbers: readonly number[], side: Side): Shape[] {
  const link = places.length > 1 ? [line(places, { width: 1.6 })] : [];
  return [...link, ...places.flatMap((at, index) => tag(numbers[index], at, side))];
}

/** The length of each row, joined to those that it goes with. */
export function twinMarks(state: Nim, side: Side): Shape[] {
  const { twins, rest } = twinRows(state);
  return [rest, ...twins]
    .filter(({ length }) => length > 0)
    .flatMap((rows, column) =>
      linked(
        rows.map((row) => beside(state, row, column)),
        rows.map((row) => state.leftIn(row)),
        side,
      ),
    );
}

/** Who gets each single mark. The loser is to move. */
export const singleMarks = (state: Nim, winner: Side): Shape[] =>
  rowsInPlay(state).flatMap((row, turn) =>
    stars([beside(state, row, 0)], turn % 2 === 0 ? otherSide(winner) : winner),
  );

/** A ring around each group, and a column for each size. A group with no partner stands out. */
export function groupMarks(state: Nim, side: Side): Shape[] {
  return groupSizes(state).flatMap((size, column) => {
    const rows = range(state.lengths.length).filter((row) => state.leftIn(row) & size);
    const rings = rows.map((row) => {
      const first = state.leftIn(row) - (state.leftIn(row) % (2 * size));
      return rectangle(grow(around(row, first, size), -0.07), { stroke: RULED }, 0.4);
    });
    const partners = chunks(rows, 2).flatMap((pair) =>
      linked(
        pair.map((row) => beside(state, row, column)),
        [size, size],
        pair.length === 2 ? side : otherSide(side),
      ),
    );
    return [...rings, ...partners];
  });
}
