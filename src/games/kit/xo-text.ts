import { demand } from '../../base/errors.ts';
import type { Phrase } from '../../base/phrase.ts';
import type { Grid } from '../../boards/grid.ts';
import { EMPTY, gridRows, readGrid, type TypedDiagram } from './diagram.ts';
import { describeSquares } from './squares.ts';
import { SYMBOLS, type Run, type XOBoard } from './xo-board.ts';

/** Indexed by symbol. */
export const SYMBOL_NAMES: readonly string[] = [EMPTY, 'X', 'O'];

export function describeSymbols({ grid, marks }: XOBoard): Phrase {
  return describeSquares(grid, (cell) =>
    marks.get(cell) === 0 ? undefined : SYMBOL_NAMES[marks.get(cell)],
  );
}

export function symbolRows({ grid, marks }: XOBoard): string[] {
  return gridRows(grid, (cell) => SYMBOL_NAMES[marks.get(cell)]);
}

/** The symbol in each square of a typed grid, or 0. */
export function readSymbols(grid: Grid, typed: TypedDiagram): number[] {
  return readGrid(grid, typed, /^[XO]$/, 'X or O').map((token) => SYMBOL_NAMES.indexOf(token));
}

/** Whether a single mark could have completed all of these runs at once. */
export function shareASquare(runs: readonly Run[]): boolean {
  return runs.length === 0 || runs[0].some((cell) => runs.every((run) => run.includes(cell)));
}

/** Refuses a board on which play went on after a win. */
export function requireOneEnding(board: XOBoard): void {
  demand(
    shareASquare(board.completeRuns()),
    'it has two winning lines that no one move could make; the game would have ended at the first',
  );
}

/** Refuses marks that do not go X, O, X and so on, ending with the winner's, if there is one. */
export function requireTurns({ grid, marks }: XOBoard, winner: number): void {
  const [xs, os] = SYMBOLS.map(
    (symbol) => grid.cells.filter((cell) => marks.get(cell) === symbol).length,
  );
  demand(
    xs === os || xs === os + 1,
    `X starts and the symbols take turns, so there cannot be ${xs} X and ${os} O`,
  );
  demand(
    winner === 0 || winner === (xs > os ? 1 : 2),
    `${SYMBOL_NAMES[winner]} has won, so the game would have ended before the last ${xs > os ? 'X' : 'O'}`,
  );
}
