import { phrase, type Phrase } from '../../base/phrase.ts';
import type { Size } from '../../boards/grid.ts';
import { after } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import { placesIdentity } from '../kit/identity.ts';
import { symmetriesOf } from '../kit/symmetric-key.ts';
import { runName } from '../kit/xo-text.ts';
import { nameCall } from './drawing.ts';
import { NO_CALL, type RowCall } from './rules.ts';

const emptySquares = (state: RowCall, call: Move): number[] =>
  state.squaresOf(call).filter((cell) => state.board.isEmpty(cell));

const winningCalls = (state: RowCall, player: Player): Move[] =>
  state.calls.filter((call) => state.isWinningCall(call, player));

/** What the caller gains from a mark in this square, by building and by blocking. */
function worth({ board, caller }: RowCall, cell: number): number {
  const gain = (player: Player): number =>
    board.promise(cell, player) + (board.completes(cell, player) ? 6 : 0);
  return gain(caller) + gain(rivalOf(caller)) / 2;
}

export const puzzles: Puzzling<RowCall, { size: Size }> = {
  proofSizes: { easy: 8, medium: 24, hard: 100 },

  /** A beginner calls the line whose worst square is best, and gives away the worst square. */
  appeal(state, move) {
    if (!state.isCall(move)) return -worth(state, move);
    return Math.min(...emptySquares(state, move).map((cell) => worth(state, cell)));
  },

  isWon(state, player) {
    if (state.caller !== player || state.isOver()) return false;
    if (state.called !== NO_CALL) return state.isWinningCall(state.called, player);
    return winningCalls(state, player).length > 0;
  },

  identity(state) {
    const called = state.called === NO_CALL ? [] : state.squaresOf(state.called);
    return placesIdentity(
      symmetriesOf(state.grid),
      (cell) => `${state.board.marks.get(cell)}${called.includes(cell) ? '*' : ''}`,
    );
  },

  endings: [gameOver],
  tactics: [],
  explain: (solution) =>
    solution.state.isCall(solution.answer) ? explainCall(solution) : explainSquare(solution),
};

function explainCall(solution: ProvedMove<RowCall>): Idea {
  const { state, answer } = solution;
  const you = state.toMove;
  const empty = emptySquares(state, answer);
  const safe = empty.filter((cell) => state.isSafe(cell, you));
  if (safe.length === 0) {
    return phrase('no-way-out', { count: empty.length, squares: state.grid.names(empty) });
  }
  const choice = choiceAfter(state, answer);
  const danger = winningCalls(state, rivalOf(you)).at(0);
  if (danger !== undefined) return phrase('block', { choice, line: nameCall(state, danger) });

  const ready = safe.map((cell) => after(state, [answer, cell], () => winningCalls(state, you)));
  const lines = ready[0]
    .filter((call) => ready.every((calls) => calls.includes(call)))
    .map((call) => nameCall(state, call));
  if (lines.length > 0) return phrase('threat', { choice, count: lines.length, lines });
  return phrase('build', { choice, run: finalThree(solution) });
}

function explainSquare(solution: ProvedMove<RowCall>): Idea {
  const { state, answer } = solution;
  const call = solution.line[1];
  const [line, run] = [nameCall(state, call), finalThree(solution)];
  return after(state, [answer], () => {
    if (state.isWinningCall(call, state.caller)) return phrase('set-up', { line });
    const name = state.squaresOf(call).includes(answer) ? 'narrow' : 'park';
    return phrase(name, { line, run, choice: choiceAfter(state, call) });
  });
}

/** Where the rival can put the caller's symbol without losing at once. */
function choiceAfter(state: RowCall, call: Move): Phrase {
  const empty = emptySquares(state, call);
  const safe = empty.filter((cell) => state.isSafe(cell, state.caller));
  const squares = state.grid.names(safe);
  return phrase(empty.length === 1 ? 'no-choice' : 'choice', { count: safe.length, squares });
}

function finalThree({ state, line }: ProvedMove<RowCall>): Phrase {
  return after(state, line, () => runName(state.grid, state.board.completeRuns()[0]));
}
