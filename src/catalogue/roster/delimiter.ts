import { groupBy, maxBy } from '../../base/lists.ts';
import { filledCells, MOST_TITLE_ROWS, type Row, type SplitText } from './rows.ts';
import { headingOf, levelInWords, looksLikeTitle } from './words.ts';

/** People type a space after the comma in a name, and spreadsheets put none between cells. */
const NAME_WITH_COMMA = /^[^,]*\p{L}[^,]*,\s[^,\d@]+$/u;
const NAME_WITH_SEMICOLON = /^[^;]*\p{L}[^;]*;\s[^;\d@]+$/u;

/**
 * Papa Parse can guess, but titles mislead it and it takes a list of "Lovelace, Ada" for a table.
 * A header is the surest sign. Without one, the rows themselves must look like a table's.
 */
export function guessDelimiter(
  tables: readonly SplitText[],
  lines: readonly string[],
  isHeader: (cell: string) => boolean,
): string | undefined {
  const headerOf = ({ rows, badQuote }: SplitText): Row | undefined =>
    rows.slice(0, MOST_TITLE_ROWS + 1).find(({ cells }, index) => {
      const below = rows.slice(index + 1);
      const isSplit =
        below.length === 0 || below.some((row) => row.cells.length > 1 || row.line === badQuote);
      return cells.length > 1 && cells.some(isHeader) && (isSplit || cells.every(headingOf));
    });
  const isTable = ({ rows, delimiter }: SplitText): boolean => {
    const body = rows.filter(({ cells }) => !looksLikeTitle(cells[0]) && !isHeader(cells[0]));
    const split = body.filter(
      (row) => (delimiter === ',' ? row.cells : filledCells(row)).length > 1,
    );
    const areMost = ({ length }: readonly Row[]): boolean => 2 * length > body.length;
    const unlike = (name: RegExp): Row[] => split.filter(({ line }) => !name.test(lines[line - 1]));
    if (split.some(({ cells }) => cells.slice(1).some(levelInWords))) return true;
    if (delimiter === ',') return areMost(unlike(NAME_WITH_COMMA));
    if (delimiter === '\t') return split.length > 0;
    const hasOneHeading = rows.some(({ cells }) => cells.length === 1 && isHeader(cells[0]));
    return areMost(split) || (!hasOneHeading && unlike(NAME_WITH_SEMICOLON).length > 0);
  };
  const headed = tables.filter(headerOf);
  if (headed.length === 0) return tables.find(isTable)?.delimiter;
  // A header such as "Name, in full;Level" splits at either mark, so the rows must bear it out.
  const headerLine = headerOf(headed[0])?.line;
  const rivals = tables.filter(
    (table) =>
      headed.includes(table) ||
      table.rows.some((row) => row.line === headerLine && filledCells(row).length > 1),
  );
  const fit = (table: SplitText): number =>
    4 * evenRows(table) - 2 * Number(isSpaced(table, lines)) + Number(headed.includes(table));
  return maxBy(rivals, fit).delimiter;
}

/** How many rows have the most usual number of cells, of those that have several. */
function evenRows({ rows, badQuote }: SplitText): number {
  const split = rows.filter((row) => filledCells(row).length > 1 || row.line === badQuote);
  const byWidth = groupBy(split, ({ cells }) => cells.length);
  return Math.max(0, ...[...byWidth.values()].map(({ length }) => length));
}

/** Whether a space always follows the mark, as it does in prose. */
const isSpaced = ({ delimiter }: SplitText, lines: readonly string[]): boolean =>
  !lines.some((line) => new RegExp(`${delimiter}\\S`).test(line));
