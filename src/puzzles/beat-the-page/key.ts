import { maxBy } from '../../base/lists.ts';
import { phrase, type Phrase } from '../../base/phrase.ts';
import { legalMoves } from '../../engine/play.ts';
import { Solver } from '../../engine/solver.ts';
import { moveName, stateOf, type Position } from '../../games/position.ts';
import type { Solution } from '../puzzle.ts';
import { winningMoves } from '../winning-move/grading.ts';
import { Opponent } from './opponent.ts';
import { winningRoute, writeGamebook, type Gamebook } from './panels.ts';

/** Far more than any game takes that fits on paper. */
const MOST_NODES = 500_000;

/** The panels of a position and their key. Undefined unless just one move wins, and they are few. */
export function solveGame(
  position: Position,
  maxNodes = MOST_NODES,
): Solution<Gamebook> | undefined {
  const { game } = position;
  const state = stateOf(position);
  if (!game.paneling || state.isOver()) return undefined;
  const solver = new Solver(state, maxNodes);
  if (legalMoves(state).length < 2 || winningMoves(solver, 2).length !== 1) return undefined;
  const book = writeGamebook(new Opponent(game, solver, state.toMove));
  const route = book && winningRoute(book);
  if (!book || !route) return undefined;

  const [first] = route;
  const answer = moveName(game, state, first.move);
  return {
    answers: [answer],
    // The boards have no coordinates, so a move goes by its number.
    headline: phrase('beat-the-page-answer', { number: first.next }),
    hint: hintFor(book, first.next),
    ideas: [],
    frames: [{ moves: [first.move], fresh: 1, marks: [], caption: [phrase('frame-first')] }],
    explanation: [
      [
        phrase('beat-the-page-route', { panels: [1, ...route.map(({ next }) => next)] }),
        phrase('beat-the-page-others'),
      ],
    ],
    cases: [],
    isComplete: true,
    line: route.flatMap(({ move, replies }) => [move, ...replies]),
    effort: book.panels.length,
    detail: book,
  };
}

/** Narrows the start to two numbers: the right one, and the wrong one that is played out longest. */
function hintFor({ panels }: Gamebook, right: number): Phrase {
  const lengthFrom = (number: number): number =>
    Math.max(0, ...panels[number - 1].choices.map(({ next }) => 1 + lengthFrom(next)));
  const wrong = [...new Set(panels[0].choices.map(({ next }) => next))].filter((n) => n !== right);
  if (wrong.length < 2) return phrase('hint-general');
  const [low, high] = [right, maxBy(wrong, lengthFrom)].toSorted((a, b) => a - b);
  return phrase('beat-the-page-hint', { low, high });
}
