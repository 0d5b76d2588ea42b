import { sum } from '../../base/lists.ts';
import type { PuzzleKind } from '../kind.ts';
import { attemptPuzzle, PLENTY_OF_CHOICES, type Traits } from './attempt.ts';
import { makeKey } from './key.ts';

/** A position in which exactly one move wins. */
export const winningMove: PuzzleKind<Traits> = {
  attempt: attemptPuzzle,
  solve: (position, maxNodes) => ({ ...makeKey(position, maxNodes), effort: 0 }),
  drawbacks({ position, level, solution: { line }, traits }, before) {
    const { idea, choices, mover, effort } = traits;
    const last = before.at(-1)?.traits;
    const weighted: [boolean, number][] = [
      [choices < PLENTY_OF_CHOICES, 3],
      [idea === 'general', 3],
      [idea === last?.idea, 2],
      [line.length === 1, 2],
      [before.slice(-3).some(({ solution }) => solution.line[0] === line[0]), 2],
      [mover === last?.mover && mover === before.at(-2)?.traits.mover, 3],
      [mover === last?.mover && position.game.puzzles.hasRoles === true, 12],
      [level === 'medium' && !effort.obviousFails, 1],
    ];
    return sum(weighted.map(([applies, weight]) => (applies ? weight : 0)));
  },
};
