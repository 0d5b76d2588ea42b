import { maxBy } from '../../base/lists.ts';
import { notice, setting } from '../../base/notice.ts';
import { areRoles } from './non-students.ts';
import { filledCells, MOST_TITLE_ROWS, quoted, rowError, type Row, type RowNote } from './rows.ts';
import {
  headingOf,
  isAlsoSurname,
  isNameHeading,
  levelInWords,
  looksLikeHeader,
  looksLikeName,
  looksLikeTitle,
} from './words.ts';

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
  const known = knownHeader(rows, isWanted, told === 'yes');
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
function knownHeader(
  rows: readonly Row[],
  isWanted: (cell: string) => boolean,
  isPromised: boolean,
): Row | undefined {
  const top = rows.slice(0, MOST_TITLE_ROWS + 1);
  const isWordy = (row: Row): boolean =>
    filledCells(row).length > 1 && filledCells(row).every((cell) => !/\d|:$/.test(cell));
  // A column may be named by the student at its top, so being named does not make a header.
  const isNamed = (row: Row, index: number): boolean =>
    row.cells.some(isWanted) &&
    (isPromised ||
      filledCells(row).length === 1 ||
      (row.cells.some(looksLikeHeader) && !isStudent(rows, index)) ||
      standsApart(rows.slice(index)));
  const headings = top.filter((_, index) => !isStudent(rows, index));
  const [candidates] = [
    top.filter(isNamed),
    headings.filter(({ cells }) => cells.some(isNameHeading)),
    headings.filter((row) => isWordy(row) && row.cells.some(headingOf)),
  ].filter((some) => some.length > 0);
  const weight = (row: Row): number =>
    2 * row.cells.filter(headingOf).length + Number(isWordy(row));
  return candidates && maxBy(candidates, weight);
}

/** Whether a row's one heading is really a role, as in "Ada,student", or a surname, as in "Ada,Child". */
function isStudent(rows: readonly Row[], index: number): boolean {
  const { cells } = rows[index];
  const [heading, ...more] = cells.filter(headingOf);
  if (heading === undefined || more.length > 0) return false;
  const column = cells.indexOf(heading);
  const isRole =
    rows.length > 1 &&
    cells.length > 1 &&
    areRoles(rows.slice(rows.length > index + 1 ? index : 0).map((row) => row.cells[column] ?? ''));
  const above = index > 0 ? filledCells(rows[index - 1]) : [];
  const followsAnother =
    above.length === filledCells(rows[index]).length && !above.some(looksLikeTitle);
  return isRole || (isAlsoSurname(heading) && followsAnother);
}

/** Whether the first row has one cell and all of the others have more. A blank level is no sign. */
function isAloneOnTop([first, ...others]: readonly Row[]): boolean {
  const width = (row: Row): number => filledCells(row).filter((cell) => !levelInWords(cell)).length;
  return others.length > 1 && width(first) === 1 && others.every((row) => width(row) > 1);
}

/** Whether the first row has a word where all of the others have a number, an address or a level. */
function standsApart([first, ...others]: readonly Row[]): boolean {
  const isData = (cell = ''): boolean => /[\d@]/.test(cell) || levelInWords(cell) !== undefined;
  const filledIn = (column: number): string[] =>
    others.map(({ cells }) => cells[column]).filter(Boolean);
  return (
    others.length > 0 &&
    first.cells.length > 1 &&
    first.cells.some(
      (cell, column) =>
        looksLikeName(cell) &&
        !isData(cell) &&
        2 * filledIn(column).length >= others.length &&
        filledIn(column).every(isData),
    )
  );
}

/** What was skipped or doubted above the students. */
export function notesOnTop({ titles, header, body }: Parts, told?: 'yes' | 'no'): RowNote[] {
  const remedy = header ? '' : notice`; if it is a student, add ${setting('header', 'no')}`;
  const notes = titles.map((row): RowNote => [
    row,
    notice`skipped ${quoted(row)} as a title${remedy}`,
  ]);
  const headings = header?.cells.filter(headingOf) ?? [];
  if (header && headings.length <= 1 && headings.every(isAlsoSurname)) {
    notes.push([header, `skipped ${quoted(header)} as the header`]);
  } else if (!header && told === undefined && isDoubtful(body)) {
    notes.push([
      body[0],
      notice`read ${quoted(body[0])} as a student; if it is not, add ${setting('header', 'yes')}`,
    ]);
  }
  return notes;
}

/** A first row may be a header in unknown words if it has columns, or alone has a gap under it. */
function isDoubtful(body: readonly Row[]): boolean {
  const gaps = body.slice(1).map((row, index) => row.line - body[index].line > 1);
  const isSetOff = gaps.length > 1 && gaps.lastIndexOf(true) === 0;
  return isSetOff || (filledCells(body[0]).length > 1 && !body[0].cells.some(levelInWords));
}
