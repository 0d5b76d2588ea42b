import { demand, within } from '../../base/errors.ts';
import { letter } from '../../boards/grid.ts';
import { TWO_PLAYERS } from '../../engine/state.ts';
import type { DiagramForm, Notation } from '../game.ts';
import { EMPTY, gridRows, readGrid } from '../kit/diagram.ts';
import {
  numberOf,
  readSigned,
  SIGNED_LEGEND,
  SIGNED_TOKEN,
  writerOf,
  writeSigned,
} from '../kit/signed-numbers.ts';
import { readWriting } from '../kit/squares.ts';
import { cellOf, moveOf, numberIn, X, type Line, type Prophecies } from './rules.ts';

const TOKEN = new RegExp(`^X$|${SIGNED_TOKEN.source}`);

export const lineLabel = ({ kind, index }: Line): string =>
  kind === 'row' ? `${index + 1}` : letter(index);

const allowed = ({ highest }: Prophecies): string =>
  `a square takes an X or a number from 1 to ${highest}`;

function clash({ linesOf }: Prophecies, cell: number, number: number): string {
  return linesOf[cell]
    .filter((line) => line.prophetOf(number))
    .map((line) => `${line.kind} ${lineLabel(line)} already has the number ${number}`)
    .join(', and ');
}

export const notation: Notation<Prophecies> = {
  write: ({ grid }, move) => `${grid.name(cellOf(move))}=${numberIn(move) || 'X'}`,
  read(state, text) {
    const [cell, written] = readWriting(state.grid, text, 'c3=2 or c3=X');
    if (written === 'x') return moveOf(cell, 0);
    demand(/^[1-9]\d*$/.test(written) && Number(written) <= state.highest, allowed(state));
    return moveOf(cell, Number(written));
  },
  objection: (state, move) =>
    state.marks.get(cellOf(move)) === 0
      ? clash(state, cellOf(move), numberIn(move))
      : 'that square is already filled',
};

export const diagram: DiagramForm<Prophecies> = {
  write: ({ grid, marks }) => ({
    rows: gridRows(grid, (cell) => [EMPTY, 'X'][marks.get(cell)] ?? writeSigned(marks.get(cell))),
  }),
  read(state, typed) {
    const marks = readGrid(state.grid, typed, TOKEN, `X, ${SIGNED_LEGEND}`).map((token) =>
      token === EMPTY ? 0 : token === 'X' ? X : readSigned(token),
    );
    marks.forEach((mark, cell) => {
      if (mark === 0) return;
      within(state.grid.name(cell), () => {
        const number = numberOf(mark);
        demand(number <= state.highest, allowed(state));
        demand(state.fits(cell, number), clash(state, cell, number));
      });
      state.fill(cell, mark);
    });
    checkTurns(marks.filter((mark) => mark !== 0));
  },
};

/** An X may be anybody's, so only too many numbers can give a player away. */
function checkTurns(marks: readonly number[]): void {
  for (const player of TWO_PLAYERS) {
    const turns = Math.floor((marks.length + 2 - player) / 2);
    const numbers = marks.filter((mark) => mark !== X && writerOf(mark) === player).length;
    demand(
      numbers <= turns,
      `player ${player} has more numbers (${numbers}) than turns so far (${turns})`,
    );
  }
}
