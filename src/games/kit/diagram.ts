import { demand, UserError } from '../../base/errors.ts';
import { chunks, range } from '../../base/lists.ts';
import { findName, foldName } from '../../base/names.ts';
import { letter, type Grid } from '../../boards/grid.ts';
import type { Player } from '../../engine/state.ts';

/** A position as text: a picture, then `name: words` lines for what the picture leaves out. */
export interface Diagram {
  readonly rows: readonly string[];
  readonly facts?: Readonly<Record<string, readonly (string | number)[]>>;
}

/** An empty square, in every diagram. */
export const EMPTY = '.';

const NOTHING = 'none';

export function diagramText({ rows, facts = {} }: Diagram): string {
  const lines = Object.entries(facts).map(
    ([name, words]) => `${name}: ${words.join(' ') || NOTHING}`,
  );
  return [...rows.map((row) => row.trimEnd()), ...lines].join('\n');
}

/** A diagram as a person typed or pasted it. */
export class TypedDiagram {
  /** The lines of the picture that are not blank, with their indentation. */
  readonly rows: string[] = [];
  private readonly facts = new Map<string, string[]>();

  constructor(
    text: string,
    private readonly givenToMove: Player | undefined,
  ) {
    for (const row of text.split(/\r\n?|\n/)) {
      const [, name, words] = /^\s*(\p{L}[\p{L}\d -]*):(.*)$/u.exec(row) ?? [];
      if (name) this.facts.set(name, words.split(/[\s,]+/).filter(Boolean));
      else if (row.trim()) this.rows.push(row);
    }
  }

  get factNames(): string[] {
    return [...this.facts.keys()];
  }

  /** The words of a `name:` line, in lower case. Without the line, none. */
  fact(name: string): string[] {
    const words = this.facts.get(findName(name, this.factNames) ?? '') ?? [];
    return words.filter((word) => foldName(word) !== NOTHING).map((word) => word.toLowerCase());
  }

  /**
   * For a game whose position is read from its `name:` lines. The picture may be left out, but
   * one that disagrees with them is a slip that must not pass in silence.
   */
  requireRows(expected: readonly string[]): void {
    const marks = (rows: readonly string[]): string =>
      rows.join('').replaceAll(/\s/g, '').toUpperCase();
    demand(
      this.rows.length === 0 || marks(this.rows) === marks(expected),
      'the picture disagrees with the lines under it; mend it, or leave the picture out',
    );
  }

  /** Whose turn it is, for a game in which the picture does not tell. */
  get toMove(): Player {
    demand(this.givenToMove, 'the picture does not tell whose turn it is; add toMove: 1 or 2');
    return this.givenToMove;
  }
}

/** A grid of short tokens, under column letters and beside row numbers. */
export function gridRows(grid: Grid, token: (cell: number) => string): string[] {
  const tokens = grid.cells.map(token);
  const width = Math.max(...tokens.map(({ length }) => length));
  const row = (head: string, cells: readonly string[]): string =>
    `${head.padStart(2)}  ${cells.map((text) => text.padStart(width)).join(' ')}`;
  return [
    row('', range(grid.columns).map(letter)),
    ...chunks(tokens, grid.columns).map((cells, index) => row(`${index + 1}`, cells)),
  ];
}

/**
 * The token in each cell of a typed grid, in upper case. `tokens` matches those that are allowed
 * besides `EMPTY`. Coordinates and ruled lines may be left out, and so may the spaces between
 * tokens of one character.
 */
export function readGrid(
  grid: Grid,
  typed: TypedDiagram,
  tokens: RegExp,
  legend: string,
): string[] {
  const rows = typed.rows
    .map((row) => row.toUpperCase().replaceAll('|', ' ').trim())
    .filter((row) => !/^[-+=\s]*$/.test(row));
  const header = range(grid.columns).map(letter).join('');
  const hasHeader = rows.length > grid.rows && foldName(rows[0]) === header;
  const body = rows.slice(hasHeader ? 1 : 0);
  const size = `the board is ${grid.columns}x${grid.rows}; set its size under "options"`;
  demand(body.length === grid.rows, `it has ${body.length} rows, but ${size}`);

  return body.flatMap((row, index) => {
    const words = row.split(/\s+/);
    const unnumbered = words[0] === `${index + 1}` ? words.slice(1) : words;
    const cells = [unnumbered, words, unnumbered.length === 1 ? unnumbered[0].split('') : []].find(
      ({ length }) => length === grid.columns,
    );
    demand(cells, `row ${index + 1} does not have ${grid.columns} places, but ${size}`);
    const stray = cells.find((cell) => cell !== EMPTY && !tokens.test(cell));
    if (stray === undefined) return cells;
    throw new UserError(`row ${index + 1} has "${stray}"; use ${legend}, or ${EMPTY} for empty`);
  });
}
