import { groupBy } from '../../base/lists.ts';
import { legalMoves } from '../../engine/play.ts';
import type { Move } from '../../engine/state.ts';
import type { Run } from '../kit/xo-board.ts';
import type { Sos } from './rules.ts';

export const emptySquares = ({ grid, letters }: Sos): number[] =>
  grid.cells.filter((cell) => letters.get(cell) === 0);

/** The runs that could still spell SOS. */
export const liveRuns = (state: Sos): Run[] =>
  state.runs.filter((_, run) => state.lettersNeeded(run) > 0);

export const scoringMoves = (state: Sos): Move[] =>
  legalMoves(state).filter((move) => state.pointsFor(move) > 0);

/** The empty squares of an ending in which a letter matters to one other square at most. */
export interface Layout {
  /** The two squares of each S _ _ S, where any letter sets up an SOS. */
  readonly gaps: readonly number[][];
  /** Two squares that could make an SOS, though each has a safe letter. */
  readonly openings: readonly number[][];
  /** The squares outside the gaps. */
  readonly safe: readonly number[];
}

export function layoutOf(state: Sos): Layout | undefined {
  const needs = liveRuns(state).map((run) => run.filter((cell) => state.letters.get(cell) === 0));
  if (needs.some(({ length }) => length !== 2)) return undefined;
  const groups = [...groupBy(needs, String).values()];
  if (new Set(needs.flat()).size < 2 * groups.length) return undefined;
  // Only in S _ _ S do two runs need the same two squares.
  const [openings, gaps] = [1, 2].map((runs) =>
    groups.filter(({ length }) => length === runs).map(([pair]) => pair),
  );
  const safe = emptySquares(state).filter((cell) => !gaps.flat().includes(cell));
  return { gaps, openings, safe };
}
