import type { PuzzleKind } from '../kind.ts';

// TO BE WRITTEN
export const beatThePage: PuzzleKind = {
  offers: () => false,
  attempt: () => ({ result: 'no such ending', work: 1 }),
  solve: () => undefined,
  drawbacks: () => 0,
};
