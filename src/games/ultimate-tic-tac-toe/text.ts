import { demand } from '../../base/errors.ts';
import { chunks } from '../../base/lists.ts';
import { requireName } from '../../base/names.ts';
import { rivalOf, TWO_PLAYERS } from '../../engine/state.ts';
import type { DiagramForm, Notation } from '../game.ts';
import type { TypedDiagram } from '../kit/diagram.ts';
import { readCell } from '../kit/notation.ts';
import {
  readSymbols,
  requireOneEnding,
  requireTurns,
  shareASquare,
  SYMBOL_NAMES,
  symbolRows,
} from '../kit/xo-text.ts';
import { ANYWHERE, BOARD_OF, BOARDS, GRID, SQUARES_OF, TARGET_OF } from './layout.ts';
import type { UltimateTicTacToe } from './rules.ts';

/** The small boards in reading order, and then `ANYWHERE`. */
export const BOARD_NAMES: readonly string[] = [
  'top-left',
  'top-middle',
  'top-right',
  'middle-left',
  'center',
  'middle-right',
  'bottom-left',
  'bottom-middle',
  'bottom-right',
  'any',
];

export const notation: Notation<UltimateTicTacToe> = {
  write: (_state, cell) => GRID.name(cell),
  read: (_state, text) => readCell(GRID, text),
  objection({ small, big, sentTo }, cell) {
    if (!small.isEmpty(cell)) return 'that square is already filled';
    if (!big.isEmpty(BOARD_OF[cell])) return 'that small board is already won';
    return `the last move sends this one to the ${BOARD_NAMES[sentTo]} board`;
  },
};

const NEXT_BOARD = 'next board';
const RULE = '    ------+-------+------';

/** Puts bars between the small boards, in a row of the plain grid. */
const withBars = (row: string, bar: string): string =>
  row.replace(/^(.{9})(.{6})/, `$1 ${bar}$2 ${bar}`);

export const diagram: DiagramForm<UltimateTicTacToe> = {
  write(state) {
    const [header, ...rows] = symbolRows(state.small);
    const bands = chunks(rows, 3).map((band) => band.map((row) => withBars(row, '|')));
    return {
      rows: [withBars(header, ' '), ...bands[0], RULE, ...bands[1], RULE, ...bands[2]],
      facts: { [NEXT_BOARD]: state.isOver() ? [] : [BOARD_NAMES[state.sentTo]] },
    };
  },

  read(state, typed) {
    const sentTo = readNextBoard(typed);
    state.setUp(readSymbols(GRID, typed), sentTo ?? ANYWHERE);
    requireClosedWhenWon(state);
    requireOneEnding(state.big);
    requireTurns(state.small, state.big.winningSymbol);
    if (state.isOver()) return;
    demand(
      sentTo !== undefined || state.small.filled === 0,
      `add a line that says where the player was sent, such as "${NEXT_BOARD}: top-left" or "${NEXT_BOARD}: any"`,
    );
    requireLastMove(state);
    requireSendingsObeyed(state);
  },
};

function readNextBoard(typed: TypedDiagram): number | undefined {
  const name = typed.fact(NEXT_BOARD).join('-');
  return name ? BOARD_NAMES.indexOf(requireName('board', name, BOARD_NAMES)) : undefined;
}

function requireClosedWhenWon({ small }: UltimateTicTacToe): void {
  const threes = small.completeRuns();
  for (const board of BOARDS) {
    demand(
      shareASquare(threes.filter(([cell]) => BOARD_OF[cell] === board)),
      `the ${BOARD_NAMES[board]} board was played in after it was won`,
    );
  }
}

/** Some mark of the player who moved last must point to the next board. */
function requireLastMove(state: UltimateTicTacToe): void {
  const { small, sentTo } = state;
  const last = rivalOf(state.toMove);
  demand(
    sentTo === ANYWHERE || state.isOpen(sentTo),
    `the ${BOARD_NAMES[sentTo]} board is closed; write "${NEXT_BOARD}: any"`,
  );
  const sendsThere = (cell: number): boolean =>
    sentTo === ANYWHERE ? !state.isOpen(TARGET_OF[cell]) : TARGET_OF[cell] === sentTo;
  demand(
    (small.filled === 0 && sentTo === ANYWHERE) ||
      GRID.cells.some((cell) => small.marks.get(cell) === last && sendsThere(cell)),
    `no ${SYMBOL_NAMES[last]} stands where it would lead to "${NEXT_BOARD}: ${BOARD_NAMES[sentTo]}"`,
  );
}

/** A board that is still open always was, so whoever was sent there has left a mark in it. */
function requireSendingsObeyed(state: UltimateTicTacToe): void {
  const { marks } = state.small;
  for (const board of BOARDS.filter((each) => state.isOpen(each))) {
    for (const player of TWO_PLAYERS) {
      const sendings = GRID.cells.filter(
        (cell) => TARGET_OF[cell] === board && marks.get(cell) === rivalOf(player),
      );
      const made = SQUARES_OF[board].filter((cell) => marks.get(cell) === player);
      const due = state.toMove === player && state.sentTo === board ? 1 : 0;
      demand(
        sendings.length <= made.length + due,
        `${SYMBOL_NAMES[player]} was sent to the ${BOARD_NAMES[board]} board more often than ${SYMBOL_NAMES[player]} has played in it`,
      );
    }
  }
}
