import { maxBy } from '../../base/lists.ts';
import { notice, setting } from '../../base/notice.ts';
import { filledCells, MOST_TITLE_ROWS, rowError, type Row } from './rows.ts';
import { headingOf, isNameHeading, levelInWords, looksLikeName, looksLikeTitle } from './words.ts';

/** The rows of a class list, from the top. */
export interface Parts {
  readonly titles: readonly Row[];
  readonly header?: Row;
  readonly body: readonly Row[];
}

/** `told` is what the user said about a header, and `isWanted` knows the headers that they named. */
export function divideRows(
  file: string,
  rows: readonly Row[],
  told: 'yes' | 'no' | undefined,
  isWanted: (cell: string) => boolean,
): Parts {
  if (told === 'no') return { titles: [], body: rows };
  const known = knownHeader(rows, isWanted);
  if (known) return around(rows, known);

  // Where even the last row looks like a title, as with "3B, Ada", that is how the rows look.
  const isTitle = (row: Row, index: number): boolean =>
    looksLikeTitle(filledCells(row)[0] ?? '') || (index === 0 && isAloneOnTop(rows));
  const last = rows.length - 1;
  const start = isTitle(rows[last], last)
    ? 0
    : rows.findIndex((row, index) => !isTitle(row, index));
  const body = rows.slice(start);
  if (told === 'yes') {
    const wide = body.find((row) => filledCells(row).length > 1);
    return around(rows, wide ?? rows[Math.max(0, start - 1)]);
  }
  if (standsApart(body)) {
    throw rowError(
      file,
      body[0],
      notice`is "${filledCells(body[0]).join(', ')}" a header or a student? Say which with ${setting('header', 'yes')} or ${setting('header', 'no')}`,
    );
  }
  return { titles: rows.slice(0, start), body };
}

function around(rows: readonly Row[], header: Row): Parts {
  const index = rows.indexOf(header);
  return { titles: rows.slice(0, index), header, body: rows.slice(index + 1) };
}

/** A title may hold a heading too ("Students,24"), so the row with the most of them is taken. */
function knownHeader(rows: readonly Row[], isWanted: (cell: string) => boolean): Row | undefined {
  const top = rows.slice(0, MOST_TITLE_ROWS + 1);
  const isWordy = (row: Row): boolean =>
    filledCells(row).length > 1 && filledCells(row).every((cell) => !/\d|:$/.test(cell));
  const [candidates] = [
    top.filter(({ cells }) => cells.some(isWanted)),
    top.filter(({ cells }) => cells.some(isNameHeading)),
    top.filter((row) => isWordy(row) && row.cells.some(headingOf)),
  ].filter((some) => some.length > 0);
  const weight = (row: Row): number =>
    2 * row.cells.filter(headingOf).length + Number(isWordy(row));
  return candidates && maxBy(candidates, weight);
}

/** Whether the first row has one cell and all of the others have more. A blank level is no sign. */
function isAloneOnTop([first, ...others]: readonly Row[]): boolean {
  const width = (row: Row): number => filledCells(row).filter((cell) => !levelInWords(cell)).length;
  return others.length > 1 && width(first) === 1 && others.every((row) => width(row) > 1);
}

/** Whether the first row has a word where all of the others have a number or an address. */
function standsApart([first, ...others]: readonly Row[]): boolean {
  const isData = (cell = ''): boolean => /[\d@]/.test(cell);
  return (
    others.length > 0 &&
    first.cells.length > 1 &&
    first.cells.some(
      (cell, column) => looksLikeName(cell) && others.every(({ cells }) => isData(cells[column])),
    )
  );
}
