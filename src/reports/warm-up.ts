import { positionData, stateOf } from '../games/position.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { detailOf } from '../puzzles/warm-up/solution.ts';
import type { CommonPuzzleFields, WarmUpReport } from './shapes.ts';

export function reportWarmUp(puzzle: Puzzle): Omit<WarmUpReport, keyof CommonPuzzleFields> {
  const { position } = puzzle;
  const { task, moves, winner } = detailOf(puzzle);
  const state = stateOf(position);
  return {
    kind: 'warm-up',
    position: positionData(position),
    task,
    answers:
      task === 'who-won'
        ? [`${winner ?? 'draw'}`]
        : moves.map((move) => position.game.notation.write(state, move)),
  };
}
