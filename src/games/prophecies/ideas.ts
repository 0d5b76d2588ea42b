import { groupBy, maxBy, minBy, sum } from '../../base/lists.ts';
import { phrase, type Values } from '../../base/phrase.ts';
import { HEAVY, RULED } from '../../boards/ink.ts';
import { after, legalMoves } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import type { Shape } from '../../scene/scene.ts';
import { circle } from '../../scene/shapes.ts';
import type { Aside, Ending, Level, Tactic } from '../ideas.ts';
import { otherSide, stars } from '../kit/annotations.ts';
import { bestFinish, leadAfter, pointsOf, shortfall, standsOut } from '../kit/points.ts';
import { numberOf } from '../kit/signed-numbers.ts';
import { SCORE_RADIUS, scoreCircle, scorePlace, view } from './drawing.ts';
import { cellOf, numberIn, type Line, type Prophecies } from './rules.ts';
import { emptyIn, emptySquares, possibleCounts, scoresIn, stakeIn, totalOf } from './stakes.ts';

/** Your square, your rival's and your last. With more, there are too many lines to score. */
export const MOST_EMPTY = 3;

const totals = (state: Prophecies, player: Player): Values => ({
  yours: totalOf(state, player),
  theirs: totalOf(state, rivalOf(player)),
});

/** Picks out the circles in which some moves score. */
function newScores(state: Prophecies, moves: readonly Move[]): Shape[] {
  const lines = new Set(moves.flatMap((move) => state.linesOf[cellOf(move)]));
  return after(state, moves, () => [...lines].filter(({ scorer }) => scorer)).map((line) =>
    circle(scorePlace(state, line), SCORE_RADIUS, { stroke: HEAVY }),
  );
}

const fullGrid: Ending<Prophecies> = {
  name: 'full-grid',
  level: 'easy',
  see: (state, player) =>
    state.isOver() && leadAfter(state, player) > 0 ? { values: totals(state, player) } : undefined,
};

/** The last square can give the rival points in one of its lines at most, and too few. */
const safeLead: Ending<Prophecies> = {
  name: 'safe-lead',
  level: 'easy',
  see(state, player) {
    if (emptySquares(state).length !== 1) return undefined;
    const stakeOf = (line: Line): number => stakeIn(state, line, rivalOf(player));
    const open = state.lines.filter((line) => stakeOf(line) > 0);
    const stake = sum(open.map(stakeOf));
    if (open.length > 1 || stake >= leadAfter(state, player)) return undefined;
    const { theirs } = pointsOf(state, player);
    const places = open.map((line) => scorePlace(state, line));
    return {
      values: { yours: totalOf(state, player), theirs, stake },
      marks: (winner) => stars(places, otherSide(winner)),
    };
  },
};

const kindOf = (move: Move): string => (numberIn(move) === 0 ? 'x' : 'number');

/** The picture of a case: its worst reply, with an answer that beats them all if a square is left. */
function caseOf(state: Prophecies, replies: readonly Move[], name: string): Aside | undefined {
  const winner = rivalOf(state.toMove);
  const lead = (moves: readonly Move[]): number => leadAfter(state, winner, moves);
  const options = replies.map((reply) => after(state, [reply], () => legalMoves(state)));
  const answers = options[0].filter((move) => options.every((each) => each.includes(move)));
  const worstWith = (answer: readonly Move[]): Move[] =>
    minBy(
      replies.map((reply) => [reply, ...answer]),
      lead,
    );
  const moves =
    answers.length > 0
      ? maxBy(
          answers.map((one) => worstWith([one])),
          lead,
        )
      : worstWith([]);
  if (lead(moves) <= 0) return undefined;
  const isWhole = legalMoves(state).every(
    (move) => cellOf(move) !== cellOf(moves[0]) || replies.includes(move),
  );
  const kind = isWhole ? 'any' : kindOf(moves[0]);
  const values = {
    ...after(state, moves, () => totals(state, winner)),
    kind,
    choices: replies.length,
    answer: numberIn(moves[moves.length - 1]) || 'X',
  };
  return { moves, caption: phrase(name, values), marks: newScores(state, moves), isInstead: true };
}

/** Every reply is in a picture. An X and a number count differently, so they may need one each. */
function lookAhead(name: string, empty: number): Ending<Prophecies> {
  return {
    name,
    level: 'medium',
    see(state, player) {
      if (state.toMove === player || emptySquares(state).length !== empty) return undefined;
      const shown = (replies: Move[]): Aside | undefined =>
        caseOf(state, replies, `${name}-caption`);
      const cases = [...groupBy(legalMoves(state), cellOf).values()].flatMap((replies) => {
        const whole = empty > 1 && shown(replies);
        return whole ? [whole] : [...groupBy(replies, kindOf).values()].map(shown);
      });
      if (!cases.every((each) => each !== undefined)) return undefined;
      return { values: { ...pointsOf(state, player), cases: cases.length }, sequel: () => cases };
    },
  };
}

export const endings: readonly Ending<Prophecies>[] = [
  fullGrid,
  safeLead,
  lookAhead('last-square', 1),
  lookAhead('last-word', 2),
];

const scoredBy = (state: Prophecies, move: Move, player: Player): number[] =>
  after(state, [move], () => scoresIn(state.linesOf[cellOf(move)], player));

/** A number of the rival's that a move stops, and the line in which it would have scored. */
interface Stopped {
  readonly line: Line;
  readonly number: number;
  readonly cell: number;
}

/** The rival's numbers that can no longer come true. */
function spoiled(state: Prophecies, move: Move): Stopped[] {
  const rival = rivalOf(state.toMove);
  return state.linesOf[cellOf(move)].flatMap((line) => {
    const left = after(state, [move], () => possibleCounts(state, line));
    const cellWith = (number: number): number[] =>
      state.grid.cells.filter(
        (cell) => state.linesOf[cell].includes(line) && numberOf(state.marks.get(cell)) === number,
      );
    return possibleCounts(state, line)
      .filter((number) => line.prophetOf(number) === rival && !left.includes(number))
      .map((number) => ({ line, number, cell: cellWith(number)[0] }));
  });
}

/** Where the same number would have finished a line and scored, and now does not fit. */
function usedUp(state: Prophecies, move: Move): Stopped[] {
  const number = numberIn(move);
  const scoresAt = (cell: number): boolean =>
    state.linesOf[cell].some(({ empty, count }) => empty === 1 && count + 1 === number);
  return state.linesOf[cellOf(move)].flatMap((line) =>
    emptyIn(state, line)
      .filter((cell) => cell !== cellOf(move) && state.fits(cell, number) && scoresAt(cell))
      .map((cell) => ({ line, number, cell })),
  );
}

/** Defence is plain in the last two squares. Before that it is hard, if it passes up points. */
function stopping(
  name: string,
  stops: typeof spoiled,
  mark: (state: Prophecies, cell: number) => Shape[],
): Tactic<Prophecies> {
  return {
    name,
    level: 'medium',
    see(state, move) {
      const worth = (each: Move): number => sum(stops(state, each).map(({ number }) => number));
      if (!standsOut(state, move, worth)) return undefined;
      const { line, number, cell } = maxBy(stops(state, move), (each) => each.number);
      const points = (each: Move): number => sum(scoredBy(state, each, state.toMove));
      const isModest = legalMoves(state).some((each) => points(each) > points(move));
      const level: Level =
        emptySquares(state).length < MOST_EMPTY ? 'easy' : isModest ? 'hard' : 'medium';
      return {
        values: {
          line: line.kind,
          scored: points(move),
          number,
          kind: number <= line.count && numberIn(move) > 0 ? 'more' : 'fewer',
        },
        level,
        marks: () => [...mark(state, cell), ...newScores(state, [move])],
      };
    },
  };
}

const comeTrue: Tactic<Prophecies> = {
  name: 'come-true',
  level: 'easy',
  see(state, move) {
    const you = state.toMove;
    if (!standsOut(state, move, (each) => sum(scoredBy(state, each, you)))) return undefined;
    const numbers = scoredBy(state, move, you);
    const [row] = state.linesOf[cellOf(move)];
    const line = after(state, [move], () => (row.scorer === you ? 'row' : 'column'));
    const given = sum(scoredBy(state, move, rivalOf(you)));
    return {
      values: { line: numbers.length > 1 ? 'both' : line, number: numbers[0], given },
      marks: () => newScores(state, [move]),
    };
  },
};

export const tactics: readonly Tactic<Prophecies>[] = [
  comeTrue,
  stopping('break', spoiled, ({ grid }, cell) => [
    circle(grid.point(cell), SCORE_RADIUS, { stroke: RULED }),
  ]),
  stopping('use-up', usedUp, ({ grid }, cell) => stars([grid.point(cell)], 'theirs')),
];

/** The rival's best reply to a losing move, and the score that it leads to. */
export function flaw(state: Prophecies, move: Move): Aside | undefined {
  if (emptySquares(state).length > MOST_EMPTY) return undefined;
  const rest = after(state, [move], () => bestFinish(state));
  const [reply, last] = [rest.slice(0, 1), rest.slice(1)];
  const { outcome } = shortfall(state, [move, ...rest]);
  const you = state.toMove;
  const values = {
    ...after(state, [move, ...rest], () => totals(state, you)),
    outcome,
    left: rest.length,
  };
  // Only the reply may count as the rival's, so your last move and its scores are drawn over it.
  const marks = after(state, [move, ...reply], () =>
    last.flatMap((each) => [
      ...view.trace(state, each).ghost,
      ...after(state, last, () =>
        state.linesOf[cellOf(each)].flatMap((line) => scoreCircle(state, line)),
      ),
    ]),
  );
  return { moves: reply, caption: phrase('falls-short-caption', values), marks };
}
