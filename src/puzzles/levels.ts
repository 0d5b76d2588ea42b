import { range, sortBy } from '../base/lists.ts';
import { LEVELS, type Level } from '../games/ideas.ts';

export const DIFFICULTIES = [...LEVELS, 'mixed'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The levels of `count` puzzles, easiest first. Several difficulties take turns. */
export function levelsFor(difficulty: Difficulty | readonly Difficulty[], count: number): Level[] {
  const turns = [difficulty].flat().flatMap((each) => (each === 'mixed' ? LEVELS : [each]));
  const levels = range(count).map((index) => turns[index % turns.length]);
  return sortBy(levels, (level) => LEVELS.indexOf(level));
}
