import { chunks, range, sortBy } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { letter } from '../../boards/grid.ts';
import { after } from '../../engine/play.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import type { Level } from '../ideas.ts';
import { countOf, differentRows, rowOf, type Nim, type NimOptions } from './rules.ts';

const ROWS: Record<Level, readonly [number, number]> = {
  easy: [3, 4],
  medium: [4, 5],
  hard: [4, 5],
};

/** With longer rows, two puzzles would not fit side by side. */
const LONGEST_PUZZLE_ROW = 8;

/** Those boards hold a few dozen puzzles of a level, so a long search goes on to larger ones. */
const LARGER = { fromAttempt: 100, rows: [4, 7], longestRow: 11 } as const;

interface Row {
  readonly name: string;
  readonly count: number;
}

/** The rows that still have marks, from the top. */
function rowsInPlay(state: Nim): Row[] {
  return state.lengths
    .map((_, row) => ({ name: letter(row), count: state.leftIn(row) }))
    .filter(({ count }) => count > 0);
}

const countsOf = (state: Nim): number[] =>
  rowsInPlay(state)
    .map(({ count }) => count)
    .toSorted((a, b) => a - b);

/** The powers of two that add up to `count`, the largest first. */
function groupsOf(count: number): number[] {
  return range(32 - Math.clz32(count))
    .map((bit) => count & (1 << bit))
    .filter(Boolean)
    .toReversed();
}

export const puzzles: Puzzling<Nim, NimOptions> = {
  options: (level, random, _chosen, attempt) => ({
    rows:
      attempt < LARGER.fromAttempt
        ? differentRows(random.integer(...ROWS[level]), LONGEST_PUZZLE_ROW, random)
        : differentRows(random.integer(...LARGER.rows), LARGER.longestRow, random),
  }),

  // Rows in binary settle at once what would be a long proof move by move.
  proofSizes: { easy: 3, medium: 30, hard: 250 },

  /** A beginner likes to clear a row, or to make it match another. */
  appeal(state, move) {
    const rest = state.leftIn(rowOf(move)) - countOf(move);
    return rest === 0 || state.lengths.some((_, row) => state.leftIn(row) === rest) ? 0.5 : 0;
  },

  /** Single marks can be counted off, and two equal rows can be copied. */
  isWon(state, player) {
    if (state.toMove === player) return false;
    const counts = countsOf(state);
    if (counts.every((count) => count === 1)) return (counts.length % 2 === 0) === state.lastWins;
    return counts.length === 2 && counts[0] === counts[1];
  },

  identity: (state) => countsOf(state).join(),
  endings: [gameOver],
  tactics: [],
  explain,
};

function explain({ state, answer }: ProvedMove<Nim>): Idea {
  const rows = after(state, [answer], () => rowsInPlay(state));
  const names = rows.map(({ name }) => name);
  if (rows.every(({ count }) => count === 1)) {
    return rows.length <= 1
      ? phrase('last-mark', { names })
      : phrase('singles', { names, count: rows.length });
  }

  const ending = phrase('ending');
  const rising = sortBy(rows, ({ count }) => count);
  const twins = chunks(rising, 2);
  if (twins.every(([one, other]) => one.count === other?.count)) {
    const pairs = twins.map(([one, other]) => phrase('pair', { one: one.name, other: other.name }));
    return phrase('pairs', { pairs, count: rising[0].count, pairCount: pairs.length, ending });
  }
  if (rising.map(({ count }) => count).join() === '1,2,3') return phrase('one-two-three');
  const sums = rows.map(({ name, count }) =>
    phrase('row-sum', { row: name, groups: groupsOf(count).join(' + ') }),
  );
  const sizes = groupsOf(2 * groupsOf(rising[rising.length - 1].count)[0] - 1);
  return phrase('binary', { sums, sizes, ending });
}
