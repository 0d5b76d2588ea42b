import Papa from 'papaparse';
import { demand } from '../../base/errors.ts';
import { MOST_STUDENTS } from '../../base/limits.ts';
import type { Source } from '../source.ts';
import { guessDelimiter } from './delimiter.ts';
import { rowError, type Row, type SplitText } from './rows.ts';
import { isNameHeading } from './words.ts';

export interface Sheet {
  readonly rows: readonly Row[];
  /** Undefined for a plain list, whose every line is one cell. */
  readonly delimiter: string | undefined;
}

/** A file past these is refused before any guessing, which is slow. */
const MOST_ROWS = 2 * MOST_STUDENTS;
const MOST_CELLS = 100_000;

/** In the order of how unlikely each is to be part of a name. */
const DELIMITERS = ['\t', ';', ','];

/** How a workbook, a PDF and a rich text start, and what no text holds. */
const NOT_TEXT = /^(?:PK\p{Cc}{2}|%PDF-|\{\\rtf)|\0/u;
/** Joiners between Arabic or Devanagari letters are part of the spelling. */
const INVISIBLE =
  /(?<=[\p{sc=Arab}\p{sc=Deva}\p{M}])([\u200c\u200d])(?=\p{L})|\p{Cf}|[^\P{Cc}\t\n]/gu;
const EXCEL_HINT = /^"?sep=(.)"?[,;\t ]*$/im;
const LIST_MARKER = /^(?:#?\d+ ?[.):-] ?(?=\D|$)|\(\d+\) ?|[-–*] |[•·▪] ?)/u;
/** A spreadsheet of one column quotes a cell that has a line break in it. */
const QUOTED_CELL = /^"(?:[^"]|""){1,200}"$/gm;
const BARE_NUMBER = /^\d+ (?=\p{L})/u;

/** Splits a class list into rows and cells. `isWanted` knows headers that the user has named. */
export function readSheet({ name, text: raw }: Source, isWanted: (cell: string) => boolean): Sheet {
  demand(
    !NOT_TEXT.test(raw),
    `${name}:1: this is not plain text; open it, and save it as "CSV UTF-8" or as a list of names`,
  );
  const visible = raw
    .replaceAll(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll(INVISIBLE, (found, joiner?: string) => (joiner ? found : ''))
    .normalize('NFC');
  const [filledRows, cells] = [/[^\s,;"].*/g, /[^\s,;"][^\t\n,;]*/g].map(
    (part) => visible.match(part)?.length ?? 0,
  );
  demand(
    filledRows <= MOST_ROWS && cells <= MOST_CELLS,
    `${name} has ${filledRows} rows and ${cells} cells; the limits are ${MOST_STUDENTS} students and ${MOST_CELLS} cells`,
  );
  const text = visible.replace(EXCEL_HINT, '');
  const isHeader = (cell: string): boolean => isNameHeading(cell) || isWanted(cell);
  const delimiter =
    EXCEL_HINT.exec(visible)?.[1] ??
    guessDelimiter(
      DELIMITERS.map((each) => tableRows(text, each)),
      text.split('\n'),
      isHeader,
    );
  if (delimiter === undefined) return { rows: listRows(text), delimiter };

  const { rows, badQuote } = tableRows(text, delimiter);
  if (badQuote === undefined) return { rows, delimiter };
  throw rowError(
    name,
    { line: badQuote },
    'a cell starts with a quote (") but does not end with one; remove the quote, or close it',
  );
}

function tableRows(text: string, delimiter: string): SplitText {
  // Papa Parse sees a quote only at the very start of a cell.
  const snug = text.replaceAll(/(?<=^|[,;\t]) +(?="(?:[^"\n]|"")*" *(?:[,;\t]|$))/gm, '');
  const rows: Row[] = [];
  let badQuote: number | undefined;
  let line = 1;
  let start = 0;
  Papa.parse<string[]>(snug, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      if (errors.length > 0) badQuote ??= line;
      const cells = data.map((cell) => tidy(cell));
      if (cells.some(hasWords)) rows.push({ line, cells });
      line += snug.slice(start, meta.cursor).split('\n').length - 1;
      start = meta.cursor;
    },
  });
  return { delimiter, rows, badQuote };
}

function listRows(text: string): Row[] {
  // The line breaks move behind the cell, so that later lines keep their numbers.
  const lines = text
    .replaceAll(QUOTED_CELL, (cell) => cell.replaceAll('\n', ' ') + cell.replaceAll(/.+/g, ''))
    .split('\n')
    .map((typed, index) => ({
      line: index + 1,
      cell: unquoted(tidy(typed).replace(/[,; ]+$/, '')),
    }))
    .filter(({ cell }) => hasWords(cell));
  const isNumbered = 2 * lines.filter(({ cell }) => BARE_NUMBER.test(cell)).length > lines.length;
  const marker = isNumbered ? BARE_NUMBER : LIST_MARKER;
  return lines.map(({ line, cell }) => ({ line, cells: [cell.replace(marker, '')] }));
}

const tidy = (cell: string): string => cell.replaceAll(/\s+/g, ' ').trim();

/** A row of dashes under a heading is as empty as a blank one. */
const hasWords = (cell: string): boolean => !/^[-–—=_*`,; ]*$/.test(cell);

/** A spreadsheet of one column still quotes a name that has a comma or a quote in it. */
function unquoted(line: string): string {
  const [, inner] = /^"((?:[^"]|"")*)"$/.exec(line) ?? [];
  return inner === undefined ? line : tidy(inner.replaceAll('""', '"'));
}
