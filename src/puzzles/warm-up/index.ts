import type { PuzzleKind } from '../kind.ts';
import { attemptWarmUp } from './attempt.ts';
import { detailOf, solveWarmUp, type WarmUpDetail } from './solution.ts';

/** One rule, asked of a small board: no looking ahead, and no writing but marks. */
export const warmUp: PuzzleKind = {
  pace: {
    minutesEach: { easy: 2, medium: 3, hard: 3 },
    perSet: 4,
    weight: 2,
    hasOneLevel: true,
    age: (game) => game.warmUps?.age,
  },
  offers: (game) => game.warmUps !== undefined,
  attempt: attemptWarmUp,
  solve: solveWarmUp,
  // A child must not get by with copying the answer before.
  drawbacks(find, before) {
    const { task, moves, winner } = detailOf(find.solution);
    const recent = before.slice(-5).map(({ solution }) => detailOf(solution));
    const isThirdInRow = (isAlike: (other: WarmUpDetail) => boolean): boolean =>
      recent.length > 1 && recent.slice(-2).every(isAlike);
    if (task === 'who-won') {
      const isSecondDraw = !winner && recent.some((other) => !other.winner);
      return Number(isSecondDraw) + Number(isThirdInRow((other) => other.winner === winner));
    }
    const repeats = recent.slice(-3).filter((other) => other.moves.join() === moves.join());
    const isSameCount = isThirdInRow((other) => other.moves.length === moves.length);
    return 2 * repeats.length + Number(task !== 'one-move' && isSameCount);
  },
};
