import { sum } from '../../base/lists.ts';
import { phrase, type Phrase, type Values } from '../../base/phrase.ts';
import { after, legalMoves } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Aside, Ending, Tactic } from '../ideas.ts';
import { stars, tag } from '../kit/annotations.ts';
import { bestFinish, leadAfter, shortfall, writtenSum } from '../kit/points.ts';
import { drawSigned, signed } from '../kit/signed-numbers.ts';
import { xOrO } from '../kit/squares.ts';
import { scorePlace } from './drawing.ts';
import {
  emptySquares,
  forecastFor,
  pointsIn,
  takesNumber,
  type Forecast,
  type Score,
} from './forecast.ts';
import { JOBS, jobsOf, type Job } from './jobs.ts';
import { cellOf, numberIn, type Line, type Prophecies } from './rules.ts';
import { lineLabel } from './text.ts';

/** Your square, your rival's and your last. With more, there are too many lines to score. */
export const MOST_EMPTY = 3;
const MOST_RISKS = 2;

const nameLine = (line: Line): Phrase =>
  phrase('line-name', { way: line.kind, name: lineLabel(line) });

const scoredIn = (lines: readonly Line[], player: Player): number[] =>
  lines.filter(({ scorer }) => scorer === player).map(({ count }) => count);

const totals = ({ lines }: Prophecies, player: Player): Values => ({
  yours: writtenSum(scoredIn(lines, player)),
  theirs: writtenSum(scoredIn(lines, rivalOf(player))),
});

const fullGrid: Ending<Prophecies> = {
  name: 'full-grid',
  level: 'easy',
  see: (state, player) =>
    state.isOver() && leadAfter(state, player) > 0 ? { values: totals(state, player) } : undefined,
};

const squaresForX = (state: Prophecies): number[] =>
  emptySquares(state).filter((cell) => !takesNumber(state, cell));

/** The Xs and the scores that are sure to come, and a star in each circle that is at risk. */
function forecastMarks(state: Prophecies, forecast: Forecast, you: Player): Shape[] {
  const { yours, theirs, risks, trade } = forecast;
  const foretold = (scores: readonly Score[], player: Player): Shape[] =>
    scores
      .filter(({ line }) => line.empty > 0)
      .flatMap(({ line, points }) =>
        drawSigned(signed(points, player), scorePlace(state, line), true),
      );
  return [
    ...squaresForX(state).flatMap((cell) => xOrO(1, state.grid.point(cell), true)),
    ...foretold(yours, you),
    ...foretold(theirs, rivalOf(you)),
    ...stars(
      risks.map(({ line }) => scorePlace(state, line)),
      'theirs',
    ),
    ...(trade ? tag('?', state.grid.point(trade.cell), 'yours') : []),
  ];
}

/** Your certain points are more than all that the rival could still reach. */
const safeLead: Ending<Prophecies> = {
  name: 'safe-lead',
  level: 'medium',
  isCheck: true,
  see(state, player) {
    const empty = emptySquares(state).length;
    if (empty === 0 || empty >= MOST_EMPTY) return undefined;
    const forecast = forecastFor(state, player);
    const { yours, theirs, risks, trade, margin } = forecast;
    if (margin <= 0 || risks.length > MOST_RISKS) return undefined;
    const values = {
      yours: writtenSum(pointsIn(yours)),
      theirs: writtenSum(pointsIn(theirs)),
      stars: risks.length,
      risk: writtenSum(pointsIn(risks)),
      most: sum(pointsIn([...theirs, ...risks])),
      xs: squaresForX(state).length,
      given: trade?.theirs.points ?? 0,
      got: trade?.yours.points ?? 0,
    };
    const caption = phrase('forecast-brief', values);
    return {
      values,
      level: empty === 1 && risks.length <= 1 && !trade ? 'easy' : 'medium',
      sequel: () => [{ moves: [], caption, marks: forecastMarks(state, forecast, player) }],
    };
  },
};

export const endings: readonly Ending<Prophecies>[] = [fullGrid, safeLead];

/** Up to two jobs without which the lead would not be safe, unless another move does them too. */
function decidingJobs(state: Prophecies, move: Move): Job[] {
  const you = state.toMove;
  const empty = emptySquares(state).length;
  if (empty === 1 || empty > MOST_EMPTY) return [];
  const { margin } = after(state, [move], () => forecastFor(state, you));
  if (margin <= 0) return [];
  const jobs = jobsOf(state, move)
    .filter(({ points }) => points >= margin)
    .slice(0, 2);
  const isAsGood = (other: Job, job: Job): boolean =>
    other.kind === job.kind &&
    (other.line === job.line || (jobs.length === 1 && other.points >= job.points));
  const doesAll = (other: Move): boolean =>
    jobs.every((job) => jobsOf(state, other).some((each) => isAsGood(each, job)));
  return legalMoves(state).some((other) => other !== move && doesAll(other)) ? [] : jobs;
}

/** What a move scores at once. */
export const pointsFor = (state: Prophecies, move: Move, player = state.toMove): number =>
  after(state, [move], () => sum(scoredIn(state.linesOf[cellOf(move)], player)));

function jobValues(state: Prophecies, move: Move, { line, points }: Job): Values {
  return {
    line: nameLine(line),
    number: points,
    count: after(state, [move], () => (line.count > points ? 'more' : 'fewer')),
    given: pointsFor(state, move, rivalOf(state.toMove)),
  };
}

const oneJob = (name: Job['kind']): Tactic<Prophecies> => ({
  name,
  level: name === 'come-true' || name === 'spoil' ? 'easy' : 'medium',
  see(state, move) {
    const jobs = decidingJobs(state, move);
    if (jobs.length !== 1 || jobs[0].kind !== name) return undefined;
    return { values: jobValues(state, move, jobs[0]) };
  },
});

const twoJobs: Tactic<Prophecies> = {
  name: 'two-jobs',
  level: 'hard',
  see(state, move) {
    const jobs = decidingJobs(state, move);
    if (jobs.length !== 2) return undefined;
    const [one, other] = jobs.map((job) => phrase(`${job.kind}-why`, jobValues(state, move, job)));
    return {
      values: { one, other, lines: jobs.map(({ line }) => nameLine(line)) },
      ideas: jobs.map(({ kind }) => kind),
    };
  },
};

export const tactics: readonly Tactic<Prophecies>[] = [...JOBS.map(oneJob), twoJobs];

/** How the game ends after a losing move, and the lines that it leaves to the rival. */
export function flaw(state: Prophecies, move: Move): Aside | undefined {
  if (emptySquares(state).length > MOST_EMPTY) return undefined;
  const you = state.toMove;
  const moves = after(state, [move], () => bestFinish(state));
  const open = state.lines.filter(({ empty }) => empty > 0);
  const { outcome } = shortfall(state, [move, ...moves]);
  const [row, column] = state.linesOf[cellOf(move)].map(nameLine);
  const written = { mark: numberIn(move) || 'X', row, column, points: pointsFor(state, move) };
  const values = { ...written, outcome, left: moves.length };
  return after(state, [move, ...moves], () => {
    const lines = open.filter(({ scorer }) => scorer === rivalOf(you)).map(nameLine);
    const end = { ...totals(state, you), lines, lost: lines.length };
    return { moves, caption: phrase('falls-short-caption', { ...values, ...end }) };
  });
}
