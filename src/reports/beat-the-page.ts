import type { Puzzle } from '../puzzles/puzzle.ts';
import type { BeatThePageReport, CommonPuzzleFields } from './shapes.ts';

// TO BE WRITTEN
export const reportBeatThePage = (
  _puzzle: Puzzle,
): Omit<BeatThePageReport, keyof CommonPuzzleFields> => ({}) as never;
