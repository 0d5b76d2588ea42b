import { range, sum } from '../../base/lists.ts';
import { rivalOf, type Player } from '../../engine/state.ts';
import type { Line, Prophecies } from './rules.ts';

export const emptySquares = ({ grid, marks }: Prophecies): number[] =>
  grid.cells.filter((cell) => marks.get(cell) === 0);

export const emptyIn = (state: Prophecies, line: Line): number[] =>
  emptySquares(state).filter((cell) => state.linesOf[cell].includes(line));

export const takesNumber = (state: Prophecies, cell: number): boolean =>
  range(state.highest).some((index) => state.fits(cell, index + 1));

/** The counts that a line might still end on. */
export function possibleCounts(state: Prophecies, line: Line): number[] {
  if (line.empty === 0) return [line.count];
  const room = emptyIn(state, line).filter((cell) => takesNumber(state, cell)).length;
  return range(room + 1).map((more) => line.count + more);
}

/** Some points, and the line in which they are scored. */
export interface Score {
  readonly line: Line;
  readonly points: number;
}

/** A square in which a number scores for the rival in one line, and no less for you in the other. */
interface Trade {
  readonly cell: number;
  readonly yours: Score;
  readonly theirs: Score;
}

/** The worst that can come of each line, taken by itself. */
export interface Forecast {
  /** Certain, since the line is full or has room only for Xs. */
  readonly yours: readonly Score[];
  readonly theirs: readonly Score[];
  /** The most that the rival may score in each other line, but for the trade's. */
  readonly risks: readonly Score[];
  readonly trade?: Trade;
  /** Your lead at the end is no less than this. */
  readonly margin: number;
}

export const pointsIn = (scores: readonly Score[]): number[] => scores.map(({ points }) => points);

function riskIn(state: Prophecies, line: Line, rival: Player): Score {
  const mayWrite = (number: number): boolean =>
    number > line.count && emptyIn(state, line).some((cell) => state.fits(cell, number));
  const ends = possibleCounts(state, line).filter(
    (end) => line.prophetOf(end) === rival || mayWrite(end),
  );
  return { line, points: Math.max(0, ...ends) };
}

function tradeFor(state: Prophecies, theirs: Score, you: Player): Trade[] {
  const { line, points } = theirs;
  if (line.empty > 1 || line.prophetOf(line.count) === rivalOf(you)) return [];
  const [cell] = emptyIn(state, line);
  return state.linesOf[cell]
    .filter((other) => other !== line && other.empty === 1)
    .map((other) => ({ cell, theirs, yours: { line: other, points: other.count + 1 } }))
    .filter(({ yours }) => yours.points >= points && yours.line.prophetOf(yours.points) === you);
}

export function forecastFor(state: Prophecies, you: Player): Forecast {
  const settled = state.lines.filter((line) => possibleCounts(state, line).length === 1);
  const [yours, theirs] = [you, rivalOf(you)].map((player) =>
    settled
      .filter((line) => line.prophetOf(line.count) === player)
      .map((line) => ({ line, points: line.count })),
  );
  const open = state.lines
    .filter((line) => !settled.includes(line))
    .map((line) => riskIn(state, line, rivalOf(you)))
    .filter(({ points }) => points > 0);
  const trade = open.flatMap((risk) => tradeFor(state, risk, you)).at(0);
  const risks = open.filter((risk) => risk !== trade?.theirs);
  const margin = sum(pointsIn(yours)) - sum(pointsIn([...theirs, ...risks]));
  return { yours, theirs, risks, trade, margin };
}
