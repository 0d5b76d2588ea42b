import { demand, UserError } from '../../base/errors.ts';
import { range } from '../../base/lists.ts';
import { unknownName } from '../../base/names.ts';
import { notice, setting } from '../../base/notice.ts';
import type { Parts } from './header.ts';
import { foldWord, headingOf, levelInWords, looksLikeName, type Heading } from './words.ts';

const HOW_TO_CHOOSE = notice`with ${setting('nameColumn')}, by header or number (twice for a first and a last name)`;

export const isColumnNumber = (typed: string): boolean => /^\s*\d+\s*$/.test(typed);

/** Finds the columns of a class list that matter. They count from 0. */
export class Columns {
  private readonly all: number[];

  constructor(private readonly parts: Parts) {
    const rows = parts.header ? [parts.header, ...parts.body] : parts.body;
    this.all = range(rows.reduce((most, { cells }) => Math.max(most, cells.length), 0));
  }

  /** The columns that make a name, in the order to join them. */
  names(wanted: readonly string[]): number[] {
    if (wanted.length > 0) return [...new Set(wanted.map((typed) => this.named(typed)))];
    const used = this.all.filter((column) => this.cellsOf(column).length > 0);
    if (this.all.length === 1 && !this.holdsLevels(0)) return this.all;
    if (this.parts.header) return this.namesByHeading(used);
    if (used.length === 1 && !this.holdsLevels(used[0])) return used;
    const possible = used.filter(
      (column) => !this.holdsLevels(column) && this.cellsOf(column).some(looksLikeName),
    );
    demand(
      possible.length === 1,
      notice`no header says which column has the names: ${this.describe(used)}. Choose ${HOW_TO_CHOOSE}, or put one name on each line`,
    );
    return possible;
  }

  /** Without a header, only words show a column of levels: 1, 2 and 3 could be anything. */
  level(names: readonly number[]): number | undefined {
    const found = this.parts.header
      ? this.headed('level')
      : this.all.filter((column) => !names.includes(column) && this.holdsLevels(column));
    demand(
      found.length <= 1,
      `more than one column has levels: ${this.describe(found)}. Rename or remove all but one`,
    );
    return found.at(0);
  }

  /** Each column by its number, and by its header or else its first cell. */
  describe(columns: readonly number[]): string {
    const label = (column: number): string =>
      this.parts.header?.cells[column] || (this.cellsOf(column).at(0) ?? '');
    return columns.map((column) => `${column + 1} ("${label(column)}")`).join(', ');
  }

  private namesByHeading(used: readonly number[]): number[] {
    const [name, full, first, last, secondLast] = (
      ['name', 'full', 'first', 'last', 'secondLast'] as const
    ).map((heading) => this.headed(heading).filter((column) => !this.holdsNumbers(column)));
    const surnames = [...last, ...secondLast];
    const whole = [...name, ...full];
    const found = [...whole, ...first, ...surnames].toSorted((a, b) => a - b);
    if (last.length === 1 && secondLast.length <= 1) {
      if (first.length === 1) return [...first, ...surnames];
      if (first.length === 0 && name.length === 1 && !this.repeats(name[0], last[0]))
        return [...name, ...surnames];
    }
    if (found.length === 1 && (surnames.length === 0 || used.length === 1)) return found;
    const problem =
      found.length > 1
        ? `more than one column could have the students’ names: ${this.describe(found)}`
        : `no header says which columns have the students’ names: ${this.describe(used)}`;
    throw new UserError(notice`${problem}. Choose ${HOW_TO_CHOOSE}`);
  }

  private named(typed: string): number {
    const { header } = this.parts;
    if (isColumnNumber(typed)) {
      const column = Number(typed) - 1;
      demand(
        this.all.includes(column),
        notice`${setting('nameColumn', typed)}: the columns are ${this.describe(this.all)}`,
      );
      return column;
    }
    demand(
      header,
      notice`${setting('nameColumn', typed)}: no header has that name; give the column’s number`,
    );
    const found = this.all.filter((each) => foldWord(header.cells[each] ?? '') === foldWord(typed));
    demand(
      found.length > 0,
      notice`${setting('nameColumn')}: ${unknownName('column', typed, header.cells.filter(Boolean))}`,
    );
    demand(
      found.length === 1,
      notice`${setting('nameColumn', typed)} fits columns ${this.describe(found)}; give the column’s number`,
    );
    return found[0];
  }

  private headed(heading: Heading): number[] {
    return this.all.filter(
      (column) => headingOf(this.parts.header?.cells[column] ?? '') === heading,
    );
  }

  private cellsOf(column: number): string[] {
    return this.parts.body.map(({ cells }) => cells[column]).filter(Boolean);
  }

  private holdsLevels(column: number): boolean {
    const cells = this.cellsOf(column);
    return cells.some(levelInWords) && 2 * cells.filter(levelInWords).length >= cells.length;
  }

  /** "Student #" reads as "Student", and only its cells tell the two apart. */
  private holdsNumbers(column: number): boolean {
    const cells = this.cellsOf(column);
    return cells.length > 0 && cells.every((cell) => /^\S*\d\S*$/.test(cell));
  }

  /** Whether one column already has what the other would add to it. */
  private repeats(whole: number, part: number): boolean {
    return this.parts.body.every(({ cells }) => cells[whole]?.includes(cells[part] ?? ''));
  }
}
