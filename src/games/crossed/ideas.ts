import { groupBy, maxBy, minBy, sortBy } from '../../base/lists.ts';
import { phrase, type Values } from '../../base/phrase.ts';
import { after, along, legalMoves } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Aside, Ending, Level, Sight, Tactic } from '../ideas.ts';
import { thread } from '../kit/annotations.ts';
import {
  bestFinish,
  leadAfter,
  pointsOf,
  shortfall,
  standsOut,
  writtenSum,
} from '../kit/points.ts';
import { crossingMarks, crossingsOf } from './crossings.ts';
import type { Crossed } from './rules.ts';
import { notation } from './text.ts';

/** Enough for your line, your rival's and your last. Nobody can count further ahead. */
export const MOST_DOTS = 6;

export const dotsLeft = (state: Crossed): number =>
  state.square.dots.length - 2 * state.lines.length;

export const gain = (state: Crossed, line: Move): number => state.worth(line, state.toMove);

const gainSum = (state: Crossed, line: Move): string =>
  writtenSum(crossingsOf(state, line).map(({ points }) => points));

const nameOf = (state: Crossed, line: Move): string => notation.write(state, line);

/** What `lines` score, the rival's first, and the totals that they lead to. */
function totals(state: Crossed, player: Player, lines: readonly Move[]): Values {
  const { yours, theirs } = pointsOf(state, player);
  const [reply = 0, last = 0] = along(state, lines, (line) => gain(state, line));
  const [replyLine = '', lastLine = ''] = lines.map((line) => nameOf(state, line));
  const sums = { yours: writtenSum([yours, last]), theirs: writtenSum([theirs, reply]) };
  return { reply, last, replyLine, lastLine, ...sums };
}

const noLine: Ending<Crossed> = {
  name: 'no-line',
  level: 'easy',
  isCheck: true,
  see: (state, player) =>
    state.isOver() && leadAfter(state, player) > 0
      ? { values: { ...pointsOf(state, player), left: dotsLeft(state) } }
      : undefined,
};

/** The loser has one line to come, and even the best is too little. */
function oneLineShort(
  state: Crossed,
  player: Player,
  name: string,
  dots: number,
): Sight | undefined {
  if (dotsLeft(state) !== dots || state.toMove === player || state.isOver()) return undefined;
  const lines = sortBy(legalMoves(state), (line) => gain(state, line));
  const best = lines[lines.length - 1];
  if (leadAfter(state, player, [best]) <= 0) return undefined;
  const worths = lines.map((line) => gain(state, line));
  const values = { ...totals(state, player, [best]), worths, count: lines.length };
  const caption = phrase(`${name}-end-brief`, { ...values, sum: gainSum(state, best) });
  return {
    values,
    sequel: () => [{ moves: [best], caption, marks: crossingMarks(state, [best], 'theirs') }],
  };
}

/** With four dots left or fewer: each line, and the one that it leaves, if any. */
export const finishesOf = (state: Crossed): Move[][] =>
  legalMoves(state).map((line) => [line, ...after(state, [line], () => legalMoves(state))]);

/** Four dots pair up in three ways at most, and either player may get either line of a pair. */
const pairUp: Ending<Crossed> = {
  name: 'pair-up',
  level: 'medium',
  isCheck: true,
  see(state, player) {
    if (dotsLeft(state) !== 4 || state.toMove === player || state.isOver()) return undefined;
    const lead = (lines: readonly Move[]): number => leadAfter(state, player, lines);
    const finishes = finishesOf(state);
    if (finishes.some((lines) => lead(lines) <= 0)) return undefined;
    const ways = [...groupBy(finishes, (lines) => Math.min(...lines)).values()];
    const shown = (way: readonly Move[][]): Aside => {
      const moves = minBy(way, lead);
      const [end, swapped] = [moves, moves.toReversed()].map((lines) =>
        after(state, lines, () => pointsOf(state, player)),
      );
      const caption = phrase(moves.length > 1 ? 'pair-caption' : 'cut-off-caption', {
        ...totals(state, player, moves),
        swap: swapped.yours === end.yours && swapped.theirs === end.theirs ? 'same' : 'other',
        yoursSwapped: swapped.yours,
        theirsSwapped: swapped.theirs,
      });
      return { moves, caption, marks: crossingMarks(state, moves, 'theirs'), isInstead: true };
    };
    return {
      values: { ...pointsOf(state, player), ways: ways.length },
      sequel: () => ways.map(shown),
    };
  },
};

export const endings: readonly Ending<Crossed>[] = [
  noLine,
  {
    name: 'last-line',
    level: 'easy',
    isCheck: true,
    see: (state, player) => oneLineShort(state, player, 'last-line', 2),
  },
  {
    name: 'best-line',
    level: 'medium',
    isCheck: true,
    see: (state, player) => oneLineShort(state, player, 'best-line', 4),
  },
  pairUp,
];

/**
 * A tactic that picks the best-scoring line with some merit. Passing up points for it is hard while
 * you have another line to come.
 */
function bestThat(
  name: string,
  level: Level,
  hasMerit: (state: Crossed, line: Move) => boolean,
  more?: (state: Crossed, line: Move) => { values: Values; marks: Shape[] },
): Tactic<Crossed> {
  return {
    name,
    level,
    see(state, line) {
      if (dotsLeft(state) > MOST_DOTS) return undefined;
      const measure = (each: Move): number => (hasMerit(state, each) ? 1 + gain(state, each) : 0);
      if (!standsOut(state, line, measure)) return undefined;
      const isModest = legalMoves(state).some((each) => gain(state, each) > gain(state, line));
      const alike = legalMoves(state).filter((each) => hasMerit(state, each)).length - 1;
      const { values, marks = [] } = more?.(state, line) ?? {};
      return {
        values: { ...values, sum: gainSum(state, line), points: gain(state, line), alike },
        level: isModest && dotsLeft(state) === MOST_DOTS ? 'hard' : level,
        marks: (): Shape[] => [...marks, ...crossingMarks(state, [line], 'yours')],
      };
    },
  };
}

const threatOf = (state: Crossed): Move =>
  maxBy(legalMoves(state), (line) => state.worth(line, rivalOf(state.toMove)));

const threatened = (state: Crossed): number => state.worth(threatOf(state), rivalOf(state.toMove));

/** Whether the rival's best line would wipe out your lead, and all that is left scores less. */
function blocks(state: Crossed, line: Move): boolean {
  const worth = threatened(state);
  const isLess = (reply: Move): boolean => gain(state, reply) < worth;
  const lead = leadAfter(state, state.toMove, [line]);
  return worth >= lead && after(state, [line], () => legalMoves(state).every(isLess));
}

/** Whether you get another line after every reply, and each such line passes a test. */
function lastLines(state: Crossed, line: Move, test: (last: Move) => boolean): boolean {
  const replies = after(state, [line], () => legalMoves(state));
  const isMet = (reply: Move): boolean =>
    after(state, [line, reply], () => legalMoves(state).some(test));
  return replies.length > 0 && replies.every(isMet);
}

export const tactics: readonly Tactic<Crossed>[] = [
  bestThat('most-points', 'easy', (state, line) => gain(state, line) > 0),
  bestThat('strand', 'easy', (state, line) => after(state, [line], () => state.isOver())),
  bestThat('block', 'easy', blocks, (state, line) => {
    const isSame = state.worth(line, rivalOf(state.toMove)) === threatened(state);
    return {
      values: {
        threat: threatened(state),
        line: nameOf(state, threatOf(state)),
        how: isSame ? 'same' : 'other',
      },
      marks: isSame ? [] : thread(state.segments.ends(threatOf(state)), 'theirs'),
    };
  }),
  {
    ...bestThat('set-up', 'medium', (state, line) =>
      lastLines(state, line, (last) => state.segments.cross(line, last)),
    ),
    leadsTo: ['pair-up'],
  },
  {
    ...bestThat('keep-last', 'medium', (state, line) => lastLines(state, line, () => true)),
    leadsTo: ['pair-up'],
  },
];

/** The rival's best reply to a losing line, and the score that it leads to. */
export function flaw(state: Crossed, line: Move): Aside | undefined {
  if (dotsLeft(state) > MOST_DOTS) return undefined;
  const rest = after(state, [line], () => bestFinish(state));
  const [points, scored = 0, last = 0] = along(state, [line, ...rest], (each) => gain(state, each));
  const [replyLine = '', lastLine = ''] = rest.map((each) => nameOf(state, each));
  const values = {
    ...shortfall(state, [line, ...rest]),
    points,
    scored,
    last,
    replyLine,
    lastLine,
    lines: rest.length,
    dots: dotsLeft(state),
  };
  return {
    moves: rest,
    caption: phrase('greedy-caption', values),
    marks: crossingMarks(state, [line, ...rest], 'yours'),
  };
}
