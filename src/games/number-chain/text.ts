import { demand } from '../../base/errors.ts';
import { range } from '../../base/lists.ts';
import { TWO_PLAYERS, type Player } from '../../engine/state.ts';
import type { DiagramForm, Notation } from '../game.ts';
import { EMPTY, gridRows, readGrid } from '../kit/diagram.ts';
import {
  numberOf,
  readSigned,
  signed,
  SIGNED_LEGEND,
  SIGNED_TOKEN,
  writerOf,
  writeSigned,
  type Signed,
} from '../kit/signed-numbers.ts';
import { readWriting } from '../kit/squares.ts';
import { cellOf, moveOf, numberIn } from './moves.ts';
import type { NumberChain } from './rules.ts';

function missingLink({ grid }: NumberChain, cell: number, number: number, player: Player): string {
  if (number === 1) return `a 1 cannot go in ${grid.name(cell)}; the only 1s are in the corners`;
  return `${grid.name(cell)} touches no ${number - 1} of player ${player}'s, so ${number} cannot go there`;
}

export const notation: Notation<NumberChain> = {
  write: ({ grid }, move) => `${grid.name(cellOf(move))}=${numberIn(move)}`,
  read({ grid }, text) {
    const [cell, written] = readWriting(grid, text, 'c4=4');
    demand(
      /^[1-9]\d*$/.test(written) && Number(written) <= grid.count,
      `"${written}" is not a number that a chain on this grid can reach`,
    );
    return moveOf(cell, Number(written));
  },
  objection: (state, move) =>
    state.marks.get(cellOf(move)) === 0
      ? missingLink(state, cellOf(move), numberIn(move), state.toMove)
      : 'that square already has a number',
};

export const diagram: DiagramForm<NumberChain> = {
  write: ({ grid, marks }) => ({
    rows: gridRows(grid, (cell) => (marks.get(cell) === 0 ? EMPTY : writeSigned(marks.get(cell)))),
  }),
  read(state, typed) {
    const { grid, neighbors } = state;
    const marks = readGrid(grid, typed, SIGNED_TOKEN, SIGNED_LEGEND).map((token) =>
      token === EMPTY ? 0 : readSigned(token),
    );
    const written: Signed[] = [];
    marks.forEach((mark, cell) => {
      const printed = state.marks.get(cell);
      if (printed !== 0) {
        demand(
          mark === printed,
          `the game starts with ${writeSigned(printed)} in ${grid.name(cell)}`,
        );
      } else if (mark !== 0) {
        const [number, writer] = [numberOf(mark), writerOf(mark)];
        demand(
          number > 1 && neighbors[cell].some((next) => marks[next] === signed(number - 1, writer)),
          missingLink(state, cell, number, writer),
        );
        state.fill(cell, mark);
        written.push(mark);
      }
    });
    checkTurns(state, written);
  },
};

/** Only a player who is stuck can have fallen behind. */
function checkTurns(state: NumberChain, written: readonly Signed[]): void {
  for (const player of TWO_PLAYERS) {
    const due = range(written.length).filter((moves) => state.dueAfter(moves) === player).length;
    const made = written.filter((mark) => writerOf(mark) === player).length;
    demand(
      made >= due || !state.canMove(player),
      `player ${player} is not stuck, so should have made ${due} of the ${written.length} moves, not ${made}`,
    );
  }
}
