import { demand, UserError } from '../../base/errors.ts';
import { LONGEST_LINE } from '../../base/limits.ts';
import { notice, setting } from '../../base/notice.ts';
import type { Columns } from './columns.ts';
import { areRoles } from './non-students.ts';
import type { Row } from './rows.ts';
import { looksLikeName, plainWords, type Heading } from './words.ts';

const HOW_TO_CHOOSE = notice`with ${setting('nameColumn')}, by header or number (twice for a first and a last name)`;

/** What is typed where a student has no other name. */
const NO_NAME = /^(?:[^\p{L}]*|n\/a|none|null|ninguno)$/iu;

export interface NameColumns {
  /** In the order to join them. */
  readonly parts: readonly number[];
  /** What a student would rather be called, in place of the first part or of the others. */
  readonly preferred?: number;
  readonly preferredLast?: number;
}

/** Columns that the user names are printed as they are. */
export function findNames(columns: Columns, wanted: readonly string[]): NameColumns {
  if (wanted.length > 0)
    return { parts: [...new Set(wanted.map((typed) => columns.named('nameColumn', typed)))] };
  const { all, used } = columns;
  if (all.length === 1 && !columns.holdsLevels(0)) return { parts: all };
  if (columns.header) return byHeading(columns);
  if (used.length === 1 && !columns.holdsLevels(used[0])) return { parts: used };
  const parts = used.filter((column) => {
    const cells = columns.cellsOf(column);
    return !columns.holdsLevels(column) && !areRoles(cells) && cells.some(looksLikeName);
  });
  demand(
    parts.length === 1,
    notice`no header says which column has the names: ${columns.describe(used)}. Choose ${HOW_TO_CHOOSE}, or put one name on each line`,
  );
  return { parts };
}

function byHeading(columns: Columns): NameColumns {
  // "Student #" reads as "Student", and only its cells tell the two apart.
  const headed = (heading: Heading): number[] =>
    columns.headed(heading).filter((column) => !columns.holdsNumbers(column));
  const [name, full, first, last, secondLast, preferred, preferredLast] = (
    ['name', 'full', 'first', 'last', 'secondLast', 'preferred', 'preferredLast'] as const
  ).map(headed);
  const whole = [...name, ...full];
  // Where a list has only preferred names, they are the names.
  const given = first.length + whole.length > 0 ? first : preferred.slice(0, 1);
  const family = last.length + whole.length > 0 ? last : preferredLast.slice(0, 1);
  const surnames = [...family, ...secondLast];
  const found = [...whole, ...given, ...surnames].toSorted((a, b) => a - b);
  const repeats = (column: number, part: number): boolean =>
    columns.rows.every(({ cells }) => hasWordsOf(cells[column], cells[part]));

  const choose = (): number[] | undefined => {
    if (family.length === 1 && secondLast.length <= 1) {
      if (given.length === 1) return [...given, ...surnames];
      if (given.length === 0 && name.length === 1 && !repeats(name[0], family[0]))
        return [...name, ...surnames];
    }
    if (given.length === 1 && whole.length === 1 && surnames.length === 0) {
      if (repeats(whole[0], given[0])) return whole;
      if (name.length === 1) return [...given, ...name];
    }
    const isAlone = found.length === 1 && (surnames.length === 0 || columns.used.length === 1);
    return isAlone ? found : undefined;
  };
  const parts = choose();
  if (!parts) {
    const problem =
      found.length > 1
        ? `more than one column could have the students’ names: ${columns.describe(found)}`
        : `no header says which columns have the students’ names: ${columns.describe(columns.used)}`;
    throw new UserError(notice`${problem}. Choose ${HOW_TO_CHOOSE}`);
  }
  const isSpare = (column: number): boolean =>
    !parts.includes(column) && columns.used.includes(column);
  return {
    parts,
    preferred: preferred.find(isSpare),
    preferredLast: parts.length > 1 ? preferredLast.find(isSpare) : undefined,
  };
}

const wordsOf = (text = ''): string[] => plainWords(text).split(/[ ,]+/).filter(Boolean);

const hasWordsOf = (text?: string, part?: string): boolean =>
  wordsOf(part).every((word) => wordsOf(text).includes(word));

export function readName({ cells }: Row, columns: NameColumns): string {
  const chosen = (column?: number): string => {
    const cell = column === undefined ? '' : (cells[column] ?? '');
    return NO_NAME.test(cell) ? '' : cell;
  };
  const [first = '', ...others] = columns.parts.map((column) => cells[column]);
  const surname = chosen(columns.preferredLast) || others.filter(Boolean).join(' ');
  const preferred = chosen(columns.preferred);
  const name =
    preferred && others.length === 0
      ? inPlaceOfGivenName(first, preferred)
      : withSurname(preferred, surname) || `${first} ${surname}`.trim();
  demand(name, 'this row has no name; add the name, or remove the row');
  const { length } = Array.from(name);
  demand(
    length <= LONGEST_LINE,
    `this name has ${length} characters, and the limit is ${LONGEST_LINE}; shorten it`,
  );
  return name;
}

/** A preferred name may be a whole one already. */
function withSurname(preferred: string, surname: string): string {
  const isWhole = wordsOf(preferred).length > 1 && hasWordsOf(preferred, wordsOf(surname)[0]);
  return preferred === '' || isWhole ? preferred : `${preferred} ${surname}`.trim();
}

/** Nothing shows where the surname starts in "Mary Ann Lee", so there the preferred name stands alone. */
function inPlaceOfGivenName(whole: string, preferred: string): string {
  if (hasWordsOf(whole, preferred) && wordsOf(whole)[0] === wordsOf(preferred)[0]) return whole;
  const [, before] = /^([^,]+),/.exec(whole) ?? [];
  if (before) return hasWordsOf(preferred, before) ? preferred : `${before}, ${preferred}`;
  const [, after] = /^\S+ (\S+)$/.exec(whole) ?? [];
  if (!after) return preferred;
  return hasWordsOf(after, preferred) ? whole : withSurname(preferred, after);
}
