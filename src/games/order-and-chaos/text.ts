import { demand } from '../../base/errors.ts';
import type { DiagramForm, Notation } from '../game.ts';
import { readWriting } from '../kit/squares.ts';
import { readSymbols, requireOneEnding, SYMBOL_NAMES, symbolRows } from '../kit/xo-text.ts';
import { cellOf, moveOf, symbolOf, type OrderAndChaos } from './rules.ts';

export const notation: Notation<OrderAndChaos> = {
  write: ({ grid }, move) => `${grid.name(cellOf(move))}=${SYMBOL_NAMES[symbolOf(move)]}`,
  read({ grid }, text) {
    const [cell, written] = readWriting(grid, text, 'c3=X');
    const symbol = SYMBOL_NAMES.indexOf(written.toUpperCase());
    demand(symbol > 0, 'write the letter X or the letter O');
    return moveOf(cell, symbol);
  },
  objection: () => 'that square is already filled',
};

export const diagram: DiagramForm<OrderAndChaos> = {
  write: ({ board }) => ({ rows: symbolRows(board) }),
  read({ board, grid }, typed) {
    board.fill(readSymbols(grid, typed));
    requireOneEnding(board);
  },
};
