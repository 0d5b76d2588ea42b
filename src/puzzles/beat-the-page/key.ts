import { phrase } from '../../base/phrase.ts';
import { legalMoves } from '../../engine/play.ts';
import { Solver, withinLimit } from '../../engine/solver.ts';
import { moveName, stateOf, type Position } from '../../games/position.ts';
import type { Solution } from '../puzzle.ts';
import { winningMoves } from '../winning-move/grading.ts';
import { makeKey } from '../winning-move/key.ts';
import { Opponent } from './opponent.ts';
import { winningRoute, writeGamebook, type Gamebook } from './panels.ts';

/** Far more than any game takes that fits on paper. */
const MOST_NODES = 500_000;
const NODES_TO_ARGUE = 20_000;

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
  const wrong = book.panels[0].choices.filter((choice) => choice !== first).map(({ next }) => next);
  const decoy = wrong.find((number) => !book.panels[number - 1].result) ?? wrong[0];
  const key = withinLimit(() => makeKey(position, NODES_TO_ARGUE));
  // An argument is used only if one picture tells all of it, so that keys stay small.
  const isArgued = key?.isComplete && key.frames.length === 1 && key.explanation.length === 0;
  const caption = [phrase('frame-first'), phrase('beat-the-page-others')];
  const told = isArgued
    ? { ideas: key.ideas, title: key.title, frames: key.frames }
    : { ideas: [], frames: [{ moves: [first.move], fresh: 1, marks: [], caption }] };
  const answer = moveName(game, state, first.move);
  return {
    ...told,
    answers: [answer],
    headline: phrase('key-answer', { move: answer }),
    hint: phrase('beat-the-page-hint', { nudge: key?.hint ?? phrase('hint-general'), decoy }),
    explanation: [
      [phrase('beat-the-page-route', { panels: [1, ...route.map(({ next }) => next)] })],
    ],
    cases: [],
    isComplete: true,
    line: route.flatMap(({ move, replies }) => [move, ...replies]),
    effort: book.panels.length,
    detail: book,
  };
}
