import { UserError } from '../../base/errors.ts';
import { notice, type Notice } from '../../base/notice.ts';

/** A row that is not empty, with the line that it starts on. Its cells are tidied. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export type RowNote = readonly [Row, Notice];

/** The rows of a text, as one mark splits them. */
export interface SplitText {
  readonly delimiter: string;
  readonly rows: readonly Row[];
  /** The first line with a quote that is not closed. */
  readonly badQuote?: number;
}

/** Titles may fill this many rows above the header. */
export const MOST_TITLE_ROWS = 12;

const MOST_CELLS_QUOTED = 8;

export const rowError = (file: string, { line }: Pick<Row, 'line'>, problem: Notice): UserError =>
  new UserError(notice`${file}:${line}: ${problem}`);

export const filledCells = ({ cells }: Row): string[] => cells.filter(Boolean);

/** A row of an export may have dozens of cells, and its start is enough to know it by. */
export function quoted(row: Row): string {
  const cells = filledCells(row);
  return `"${cells.slice(0, MOST_CELLS_QUOTED).join(', ')}${cells.length > MOST_CELLS_QUOTED ? ', …' : ''}"`;
}
