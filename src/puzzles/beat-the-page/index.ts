import type { PuzzleKind } from '../kind.ts';
import type { Solution } from '../puzzle.ts';
import { attemptGame, type GameTraits } from './attempt.ts';
import { ambiguousPanels } from './grading.ts';
import { solveGame } from './key.ts';
import { gamebookOf, type Gamebook } from './panels.ts';

/** An opponent on paper: each move bears the number of the panel in which it has been answered. */
export const beatThePage: PuzzleKind<GameTraits> = {
  pace: { minutesEach: { easy: 8, medium: 12, hard: 20 }, perSet: 1, weight: 2, hasOneLevel: true },
  offers: (game) => game.paneling !== undefined,
  attempt: attemptGame,
  solve: ({ position, givens }, maxNodes) => (givens ? undefined : solveGame(position, maxNodes)),
  drawbacks({ position, solution, traits }, before) {
    const last = before.at(-1);
    const isSameRole = position.game.puzzles.hasRoles && traits.child === last?.traits.child;
    const isSameMove = solution.line[0] === last?.solution.line[0];
    const isAmbiguous = ambiguousPanels(gamebookOf(solution as Solution<Gamebook>)) > 0;
    return Number(isSameRole === true) + Number(isSameMove) + 2 * Number(isAmbiguous);
  },
};
