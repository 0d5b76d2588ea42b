import type { Puzzle } from '../puzzles/puzzle.ts';
import type { SoloReport, CommonPuzzleFields } from './shapes.ts';

// TO BE WRITTEN
export const reportSolo = (_puzzle: Puzzle): Omit<SoloReport, keyof CommonPuzzleFields> =>
  ({}) as never;
