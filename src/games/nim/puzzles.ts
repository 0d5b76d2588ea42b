import { range } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import type { Puzzling } from '../game.ts';
import type { Level } from '../ideas.ts';
import { countsOf, unpairedIn } from './groups.ts';
import { endings, tactics } from './ideas.ts';
import { countOf, differentRows, rowOf, type Nim, type NimOptions } from './rules.ts';

/** With longer rows, two puzzles would not fit side by side. */
const LONGEST_PUZZLE_ROW = 8;

/** Those boards hold a few dozen puzzles of a level, so a long search goes on to larger ones. */
const LARGER = { fromAttempt: 100, longestRow: 11 } as const;

/** Rows that split into groups of 4, 2 and 1. */
const LONGEST_GROUPED_ROW = 7;

/** How often a board is tried as it stands. The other tries play on it, as a chosen board needs. */
const UNPLAYED_SHARE = 0.8;

type Goal = (random: Random, longest: number) => number[];

const twice = (rows: readonly number[]): number[] => [...rows, ...rows];

const singles: Goal = (random) => range(random.integer(2, 5)).map(() => 1);
const onePair: Goal = (random, longest) => twice([random.integer(2, longest - 2)]);
const twoPairs: Goal = (random, longest) => twice(differentRows(2, longest - 2, random));
const oneTwoThree: Goal = () => [1, 2, 3];
const withPair: Goal = (random, longest) => [1, 2, 3, ...onePair(random, longest)];
const grouped = (random: Random): number[] => {
  const rows = differentRows(random.integer(2, 3), LONGEST_GROUPED_ROW, random);
  const last = unpairedIn(rows);
  return last > 3 && !rows.includes(last) ? [...rows, last] : grouped(random);
};

/** What the winning move is to leave. */
const GOALS: Record<Level, readonly Goal[]> = {
  easy: [singles, onePair, onePair],
  medium: [twoPairs, twoPairs, oneTwoThree],
  hard: [grouped, grouped, grouped, withPair],
};

/** One move away from a goal, and no other move wins: one row is longer, or there is a row more. */
function rowsFor(level: Level, random: Random, longest: number): number[] {
  const goal = random.pick(GOALS[level])(random, longest);
  // To clear a row is too obvious for a hard puzzle.
  const [first, ...rest] = random.shuffled(level === 'hard' ? goal : [...goal, 0]);
  const rows = random.shuffled([random.integer(first + 1, longest), ...rest]).filter(Boolean);
  const winners = rows.filter((row) => (row ^ unpairedIn(rows)) < row);
  return winners.length === 1 ? rows : rowsFor(level, random, longest);
}

export const puzzles: Puzzling<Nim, NimOptions> = {
  options(level, random, _chosen, attempt) {
    const longest = attempt < LARGER.fromAttempt ? LONGEST_PUZZLE_ROW : LARGER.longestRow;
    return { rows: rowsFor(level, random, longest) };
  },
  compose: (_state, _level, random) => (random.chance(UNPLAYED_SHARE) ? [] : undefined),

  // Rows in binary settle at once what would be a long proof move by move.
  proofSizes: { easy: 3, medium: 30, hard: 250 },

  /** A beginner likes to clear a row, or to make it match another. */
  appeal(state, move) {
    const rest = state.leftIn(rowOf(move)) - countOf(move);
    return rest === 0 || state.lengths.some((_, row) => state.leftIn(row) === rest) ? 0.5 : 0;
  },

  identity: (state) => countsOf(state).join(),
  endings,
  tactics,
  mostFrames: 4,
};
