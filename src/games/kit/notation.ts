import { demand } from '../../base/errors.ts';
import type { Grid } from '../../boards/grid.ts';

/** The parts of a move that `pattern` captures. `example` shows the form in the error. */
export function moveParts(text: string, pattern: RegExp, example: string): string[] {
  const match = pattern.exec(text);
  demand(match, `a move here looks like ${example}`);
  return match.slice(1);
}

/** The column and row, from 0, in a name such as "c3". */
export function readCoordinates(text: string): [column: number, row: number] {
  const [column, row] = moveParts(text, /^([a-z])(\d+)$/, 'b2');
  return [column.charCodeAt(0) - 97, Number(row) - 1];
}

export function readCell(grid: Grid, text: string): number {
  const cell = grid.at(...readCoordinates(text));
  demand(cell >= 0, `${text} is off the board, which runs from a1 to ${grid.name(grid.count - 1)}`);
  return cell;
}

/** The two cells of a move such as "a1-b1", in the order typed. */
export function readCellPair(grid: Grid, text: string): [number, number] {
  const [from, to] = moveParts(text, /^([a-z]\d+)-([a-z]\d+)$/, 'a1-b1');
  return [readCell(grid, from), readCell(grid, to)];
}

/** The index, from 0, of one of `count` things that are numbered from 1. */
export function readNumbered(text: string, count: number, noun: string): number {
  const number = Number(moveParts(text, /^(\d+)$/, '3')[0]);
  demand(
    number >= 1 && number <= count,
    `there is no ${noun} ${text}; they run from 1 to ${count}`,
  );
  return number - 1;
}
