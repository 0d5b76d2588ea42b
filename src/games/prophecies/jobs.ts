import { after } from '../../engine/play.ts';
import { rivalOf, type Move } from '../../engine/state.ts';
import { emptyIn, emptySquares, forecastFor, possibleCounts, type Score } from './forecast.ts';
import { cellOf, numberIn, type Line, type Prophecies } from './rules.ts';

export const JOBS = ['come-true', 'spoil', 'use-up', 'only-xs', 'match'] as const;

/** What a move does in one line, and the points that this wins or saves. */
export interface Job extends Score {
  readonly kind: (typeof JOBS)[number];
}

/** The numbers of yours that are now certain, or that now answer one of the rival's. */
function secured(state: Prophecies, move: Move): Job[] {
  const you = state.toMove;
  const before = forecastFor(state, you);
  return after(state, [move], () => {
    const { yours, trade } = forecastFor(state, you);
    const jobs = yours
      .filter(({ line }) => before.yours.every((each) => each.line !== line))
      .map((score): Job => ({ ...score, kind: score.line.empty === 0 ? 'come-true' : 'only-xs' }));
    const isNew = trade && trade.cell !== before.trade?.cell;
    return isNew ? [...jobs, { ...trade.yours, kind: 'match' }] : jobs;
  });
}

/** The rival's numbers that can no longer come true, and that you had no later turn to stop. */
function spoiled(state: Prophecies, move: Move): Job[] {
  const rival = rivalOf(state.toMove);
  const isUrgent = ({ empty }: Line): boolean => empty === 1 || emptySquares(state).length <= 2;
  return state.linesOf[cellOf(move)].filter(isUrgent).flatMap((line) => {
    const left = after(state, [move], () => possibleCounts(state, line));
    return possibleCounts(state, line)
      .filter((number) => line.prophetOf(number) === rival && !left.includes(number))
      .map((points): Job => ({ kind: 'spoil', line, points }));
  });
}

/** The lines in which the same number would have scored at once, and now does not fit. */
function usedUp(state: Prophecies, move: Move): Job[] {
  const points = numberIn(move);
  return state.linesOf[cellOf(move)]
    .flatMap((line) => emptyIn(state, line))
    .filter((cell) => cell !== cellOf(move) && state.fits(cell, points))
    .flatMap((cell) => state.linesOf[cell])
    .filter(({ empty, count }) => empty === 1 && count + 1 === points)
    .map((line) => ({ kind: 'use-up', line, points }));
}

/** One for each line at most: to score in a line also stops the rival there. */
export const jobsOf = (state: Prophecies, move: Move): Job[] =>
  [secured, spoiled, usedUp]
    .flatMap((jobs) => jobs(state, move))
    .filter((job, index, all) => all.findIndex(({ line }) => line === job.line) === index);
