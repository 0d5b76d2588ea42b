import { phrase, type Phrase } from '../../base/phrase.ts';
import { after, along, canWinAtOnce, legalMoves } from '../../engine/play.ts';
import { rivalOf, type Player } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import { placesIdentity } from '../kit/identity.ts';
import { nameBoard } from './drawing.ts';
import { ANYWHERE, BOARD_OF, GRID, TARGET_OF } from './layout.ts';
import type { UltimateTicTacToe } from './rules.ts';

/** The squares that would win the game for `player`, wherever the player is sent. */
function winningSquares(state: UltimateTicTacToe, player: Player): number[] {
  return GRID.cells.filter(
    (cell) =>
      state.isOpen(BOARD_OF[cell]) && state.small.isEmpty(cell) && state.winsGame(cell, player),
  );
}

export const puzzles: Puzzling<UltimateTicTacToe> = {
  /** A beginner takes a small board, or else blocks one, and does not give a free choice. */
  appeal(state, cell) {
    const { small, toMove } = state;
    const takes = small.completes(cell, toMove) ? 2.2 : 0;
    const blocks = small.completes(cell, rivalOf(toMove)) ? 2 : 0;
    return takes + blocks - (state.isOpen(TARGET_OF[cell]) ? 0 : 1.5);
  },

  identity: ({ small, sentTo }) =>
    placesIdentity(
      GRID.symmetries(),
      (cell) => `${small.marks.get(cell)}${BOARD_OF[cell] === sentTo ? '*' : ''}`,
    ),

  endings: [gameOver],
  tactics: [],
  explain,

  snapshot: {
    pack({ small, sentTo }, digits) {
      for (const cell of GRID.cells) digits.digit(small.marks.get(cell), 3);
      digits.digit(sentTo, ANYWHERE + 1);
    },
    unpack(state, digits) {
      const symbols = GRID.cells.map(() => digits.digit(3));
      state.setUp(symbols, digits.digit(ANYWHERE + 1));
    },
  },
};

function explain({ state, answer, line }: ProvedMove<UltimateTicTacToe>): Idea {
  const you = state.toMove;
  const three = after(state, line, () => state.big.completeRuns()[0]);
  const boards = three.map(nameBoard);
  if (state.winsGame(answer, you)) {
    return phrase('finish', { board: nameBoard(BOARD_OF[answer]), boards });
  }

  const effect = effectOf(state, answer);
  const about = (name: string, cells: readonly number[]): Idea =>
    phrase(name, { effect, boards, count: cells.length, squares: GRID.names(cells) });
  const { yours, theirs, isTrap } = after(state, [answer], () => ({
    yours: winningSquares(state, you),
    theirs: winningSquares(state, rivalOf(you)),
    isTrap: legalMoves(state).every((reply) => after(state, [reply], () => canWinAtOnce(state))),
  }));
  if (isTrap) return about('trap', yours);
  if (yours.length > winningSquares(state, you).length) return about('threat', yours);
  if (theirs.length > 0) return about('keep-out', theirs);
  const taken = along(state, line, (cell) =>
    three.includes(BOARD_OF[cell]) && state.small.completes(cell, state.toMove) ? [cell] : [],
  );
  return about('steer', taken.flat());
}

/** What a move does in its own small board, and where it sends the rival. */
function effectOf(state: UltimateTicTacToe, cell: number): Phrase {
  const { small, toMove } = state;
  const blocks = small.completes(cell, rivalOf(toMove));
  const [sentTo, replies] = after(state, [cell], () => [state.sentTo, legalMoves(state).length]);
  return phrase('effect', {
    deed: small.completes(cell, toMove) ? 'wins' : blocks ? 'blocks' : 'nothing',
    board: nameBoard(BOARD_OF[cell]),
    sending:
      sentTo === ANYWHERE
        ? phrase('sets-free')
        : phrase('sends', { board: nameBoard(sentTo), count: replies }),
  });
}
