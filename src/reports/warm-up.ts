import type { Puzzle } from '../puzzles/puzzle.ts';
import type { WarmUpReport, CommonPuzzleFields } from './shapes.ts';

// TO BE WRITTEN
export const reportWarmUp = (_puzzle: Puzzle): Omit<WarmUpReport, keyof CommonPuzzleFields> =>
  ({}) as never;
