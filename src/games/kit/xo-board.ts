import { demand } from '../../base/errors.ts';
import { memoize } from '../../base/lists.ts';
import type { Direction, Grid } from '../../boards/grid.ts';
import { Cells } from '../../engine/cells.ts';
import { perGrid } from './symmetric-key.ts';

/** 1 is an X and 2 is an O, so that a player's number is also that player's symbol. */
export const SYMBOLS = [1, 2] as const;

export const otherSymbol = (symbol: number): number => 3 - symbol;

/** Squares side by side that win when they all hold one symbol. */
export type Run = readonly number[];

const runsOf = perGrid((grid) =>
  memoize((directions: readonly Direction[]) =>
    memoize((length: number) => grid.runs(length, directions)),
  ),
);

/** Xs and Os on a grid, counted along every run as they are written. */
export class XOBoard {
  /** For each square, its symbol, or 0. */
  readonly marks: Cells;
  /** For each square, the numbers of the runs that hold it. */
  readonly through: readonly (readonly number[])[];
  filled = 0;
  /** For each symbol and run, how many of its squares do not hold that symbol. */
  private readonly lacking: Uint8Array[];
  /** For each symbol, how many runs it fills. */
  private readonly completed = [0, 0, 0];
  private readonly packed: Int32Array;

  constructor(
    readonly grid: Grid,
    readonly runs: readonly Run[],
  ) {
    this.marks = new Cells(grid.count, 2);
    this.packed = new Int32Array(this.marks.words.length + 1);
    const through = grid.cells.map((): number[] => []);
    runs.forEach((run, index) => run.forEach((cell) => through[cell].push(index)));
    this.through = through;
    this.lacking = [0, ...SYMBOLS].map(() => Uint8Array.from(runs, ({ length }) => length));
  }

  /** A board on which any `length` squares in one of the directions win. */
  static ofLines(grid: Grid, length: number, directions: readonly Direction[]): XOBoard {
    const runs = runsOf(grid)(directions)(length);
    demand(runs.length > 0, `a line of ${length} does not fit on ${grid.columns}x${grid.rows}`);
    return new XOBoard(grid, runs);
  }

  get isFull(): boolean {
    return this.filled === this.grid.count;
  }

  /** A symbol that fills a run, or 0. */
  get winningSymbol(): number {
    return this.completed[1] > 0 ? 1 : this.completed[2] > 0 ? 2 : 0;
  }

  isEmpty(cell: number): boolean {
    return this.marks.get(cell) === 0;
  }

  /** How many more of `symbol` a run needs; Infinity once the other symbol has spoiled it. */
  needs(run: number, symbol: number): number {
    const isSpoiled = this.lacking[otherSymbol(symbol)][run] < this.runs[run].length;
    return isSpoiled ? Infinity : this.lacking[symbol][run];
  }

  /** How many of a run's squares hold `symbol`. */
  count(run: number, symbol: number): number {
    return this.runs[run].length - this.lacking[symbol][run];
  }

  /** Whether `symbol`, written in this empty square, would fill a run. */
  completes(cell: number, symbol: number): boolean {
    const runs = this.through[cell];
    for (let index = 0; index < runs.length; index++) {
      if (this.lacking[symbol][runs[index]] === 1) return true;
    }
    return false;
  }

  /** Whether some run through this square can still be filled with `symbol`. */
  serves(cell: number, symbol: number): boolean {
    const runs = this.through[cell];
    for (let index = 0; index < runs.length; index++) {
      if (this.needs(runs[index], symbol) < Infinity) return true;
    }
    return false;
  }

  write(cell: number, symbol: number): void {
    const runs = this.through[cell];
    for (let index = 0; index < runs.length; index++) {
      if (--this.lacking[symbol][runs[index]] === 0) this.completed[symbol]++;
    }
    this.marks.set(cell, symbol);
    this.filled++;
  }

  erase(cell: number): void {
    const symbol = this.marks.get(cell);
    const runs = this.through[cell];
    for (let index = 0; index < runs.length; index++) {
      if (this.lacking[symbol][runs[index]]++ === 0) this.completed[symbol]--;
    }
    this.marks.set(cell, 0);
    this.filled--;
  }

  /** The key of a game whose state is these marks and one more number. */
  keyWith(extra: number): Int32Array {
    const { words } = this.marks;
    for (let index = 0; index < words.length; index++) this.packed[index] = words[index];
    this.packed[words.length] = extra;
    return this.packed;
  }

  /** Writes a symbol, or 0 for none, in each square of an empty board. */
  fill(symbols: readonly number[]): void {
    for (const cell of this.grid.cells) if (symbols[cell] > 0) this.write(cell, symbols[cell]);
  }

  completeRuns(): Run[] {
    return this.runs.filter((_, run) => SYMBOLS.some((symbol) => this.needs(run, symbol) === 0));
  }

  /** What `symbol` would do for the runs through a square: more, the nearer they are to full. */
  promise(cell: number, symbol: number): number {
    return this.through[cell].reduce((total, run) => total + 2 ** (2 - this.needs(run, symbol)), 0);
  }
}
