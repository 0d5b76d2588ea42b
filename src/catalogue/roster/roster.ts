import { demand, within } from '../../base/errors.ts';
import { LONGEST_LINE, MOST_STUDENTS } from '../../base/limits.ts';
import { notice, setting, type Notice } from '../../base/notice.ts';
import { DIFFICULTIES, type Difficulty } from '../../puzzles/levels.ts';
import type { Source } from '../source.ts';
import { Columns, isColumnNumber } from './columns.ts';
import { divideRows, type Parts } from './header.ts';
import { filledCells, readSheet, rowError, type Row } from './rows.ts';
import { foldWord, headingOf, isNameHeading, levelInWords, looksLikeTitle } from './words.ts';

export interface Student {
  readonly name: string;
  /** Absent for a student who works at the class's level. */
  readonly level?: Difficulty;
}

export interface RosterOptions {
  /** Headers, or numbers from 1. Their cells are joined in this order. */
  readonly nameColumns?: readonly string[];
  /** Whether a header comes before the students. With `no`, every row is a student. */
  readonly header?: 'yes' | 'no';
}

export interface Roster {
  /** In the order of the file. */
  readonly students: Student[];
  /** Whatever was skipped or guessed, for the teacher to check. */
  readonly notes: Notice[];
}

type RowNote = readonly [Row, Notice];

/** Reads a list of names, or a table as a spreadsheet saves it. */
export function readRoster(source: Source, options: RosterOptions = {}): Roster {
  const { nameColumns = [], header: told } = options;
  const file = source.name;
  const wanted = nameColumns.filter((typed) => !isColumnNumber(typed)).map(foldWord);
  const isWanted = (cell: string): boolean => cell !== '' && wanted.includes(foldWord(cell));
  const { rows, delimiter } = readSheet(source, isWanted);
  const nobody = `${file}:${rows.at(-1)?.line ?? 1}: there are no students; put one on each line`;
  demand(rows.length > 0, nobody);

  const parts = divideRows(file, rows, told, isWanted);
  const { header, body } = parts;
  demand(body.length > 0, nobody);
  const at = <T>({ line }: Row, action: () => T): T => within(`${file}:${line}`, action);
  const columns = new Columns(parts);
  const names = at(header ?? body[0], () => columns.names(nameColumns));
  const level = at(header ?? body[0], () => columns.level(names));

  const isHeaderAgain = ({ cells }: Row): boolean =>
    header !== undefined &&
    names.every(
      (column) => cells[column] === header.cells[column] || isNameHeading(cells[column] ?? ''),
    );
  const kept = body.filter((row) => !isHeaderAgain(row));
  demand(kept.length > 0, nobody);
  if (kept.length > MOST_STUDENTS) {
    const problem = `there are ${kept.length} students, and the limit is ${MOST_STUDENTS}`;
    throw rowError(file, kept[MOST_STUDENTS], `${problem}; split the list`);
  }
  const students = kept.map((row) =>
    at(row, () => {
      if (header && delimiter === ',') refuseSplitCell(row, header);
      return {
        name: readName(row, names),
        ...readLevel(level === undefined ? '' : row.cells[level]),
      };
    }),
  );

  const notes: RowNote[] = [
    ...notesOnTop(parts, told, level !== undefined),
    ...body
      .filter(isHeaderAgain)
      .map((row): RowNote => [row, `skipped ${quoted(row)} as a header`]),
    ...kept
      .filter((_, index) => told !== 'no' && looksLikeTitle(students[index].name))
      .map((row): RowNote => [row, `read ${quoted(row)} as a student; remove it if it is not one`]),
  ];
  return { students, notes: notes.map(([{ line }, note]) => notice`${file}:${line}: ${note}`) };
}

const quoted = (row: Row): string => `"${filledCells(row).join(', ')}"`;

function notesOnTop(
  { titles, header, body }: Parts,
  told: RosterOptions['header'],
  hasLevels: boolean,
): RowNote[] {
  const remedy = header ? '' : notice`; if it is a student, add ${setting('header', 'no')}`;
  const notes = titles.map((row): RowNote => [
    row,
    notice`skipped ${quoted(row)} as a title${remedy}`,
  ]);
  if (header) {
    if (told === 'yes' && !header.cells.some(headingOf))
      notes.push([header, `skipped ${quoted(header)} as the header`]);
    const unused = header.cells.find((cell) => /level/i.test(cell) && !headingOf(cell));
    if (unused && !hasLevels)
      notes.push([header, `"${unused}" does not set the puzzles’ level; a column "Level" would`]);
  } else if (told === undefined && isDoubtful(body)) {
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

function refuseSplitCell({ cells }: Row, header: Row): void {
  demand(
    !cells.slice(header.cells.length).some(Boolean),
    'this row has more cells than the header; put "quotes" around a cell that has a comma in it, ' +
      'or give each column a header',
  );
}

function readName(row: Row, columns: readonly number[]): string {
  const name = columns
    .map((column) => row.cells[column])
    .filter(Boolean)
    .join(' ');
  demand(name, 'this row has no name; add the name, or remove the row');
  const { length } = Array.from(name);
  demand(
    length <= LONGEST_LINE,
    `this name has ${length} characters, and the limit is ${LONGEST_LINE}; shorten it`,
  );
  return name;
}

function readLevel(cell = ''): Pick<Student, 'level'> {
  if (cell === '') return {};
  // A spreadsheet may save 2 as 2.0.
  const [, number] = /^(?:level |nivel )?([123])(?:[.,]0+)?$/i.exec(cell) ?? [];
  const level = number ? DIFFICULTIES[Number(number) - 1] : levelInWords(cell);
  demand(
    level,
    `"${cell}" is not a level; write easy, medium, hard or mixed (or 1, 2 or 3), ` +
      'or leave it blank for the class’s level',
  );
  return { level };
}
