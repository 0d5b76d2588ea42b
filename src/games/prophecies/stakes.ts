import { range } from '../../base/lists.ts';
import type { Player } from '../../engine/state.ts';
import { writtenSum } from '../kit/points.ts';
import type { Line, Prophecies } from './rules.ts';

export const emptySquares = ({ grid, marks }: Prophecies): number[] =>
  grid.cells.filter((cell) => marks.get(cell) === 0);

export const emptyIn = (state: Prophecies, line: Line): number[] =>
  emptySquares(state).filter((cell) => state.linesOf[cell].includes(line));

/** The counts that a line might still end on. */
export function possibleCounts(state: Prophecies, line: Line): number[] {
  const takesNumber = (cell: number): boolean =>
    range(state.highest).some((index) => state.fits(cell, index + 1));
  return range(emptyIn(state, line).filter(takesNumber).length + 1).map(
    (more) => line.count + more,
  );
}

/** No less than `player` can score in a line that is not yet full. */
export function stakeIn(state: Prophecies, line: Line, player: Player): number {
  if (line.empty === 0) return 0;
  const mayWrite = (number: number): boolean =>
    number > line.count && emptyIn(state, line).some((cell) => state.fits(cell, number));
  const counts = possibleCounts(state, line);
  return Math.max(0, ...counts.filter((end) => line.prophetOf(end) === player || mayWrite(end)));
}

/** What stands in a player's circles. */
export const scoresIn = (lines: readonly Line[], player: Player): number[] =>
  lines.filter(({ scorer }) => scorer === player).map(({ count }) => count);

export const totalOf = ({ lines }: Prophecies, player: Player): string =>
  writtenSum(scoresIn(lines, player));
