import { range } from '../../base/lists.ts';
import { WITH_DIAGONALS } from '../../boards/grid.ts';
import type { Move } from '../../engine/state.ts';
import { perGrid } from '../kit/symmetric-key.ts';
import type { Run } from '../kit/xo-board.ts';

export const S = 1;
export const O = 2;
export const WORD = [S, O, S];

export const moveOf = (cell: number, letter: number): Move => 2 * cell + letter - 1;
export const cellOf = (move: Move): number => move >> 1;
export const letterOf = (move: Move): number => (move & 1) + 1;
export const otherLetter = (move: Move): Move => move ^ 1;

/** A grid's runs, and for each move the numbers of those where its letter is in the right place. */
export const runsOf = perGrid((grid) => {
  const runs: readonly Run[] = grid.runs(WORD.length, WITH_DIAGONALS);
  const helpedBy = range(2 * grid.count).map((): number[] => []);
  runs.forEach((run, index) =>
    run.forEach((cell, place) => helpedBy[moveOf(cell, WORD[place])].push(index)),
  );
  return { runs, helpedBy };
});
