import { demand, within } from '../../base/errors.ts';
import { letter } from '../../boards/grid.ts';
import type { Move } from '../../engine/state.ts';
import type { DiagramForm, Notation } from '../game.ts';
import { moveParts, readCell } from '../kit/notation.ts';
import { playMove } from '../kit/referee.ts';
import { readSymbols, requireOneEnding, requireTurns, symbolRows } from '../kit/xo-text.ts';
import { NO_CALL, type RowCall } from './rules.ts';

/** Which way a called line runs, and its number or letter. */
export function partsOfCall({ grid }: RowCall, call: Move): { way: 'row' | 'col'; name: string } {
  const index = call - grid.count;
  return index < grid.rows
    ? { way: 'row', name: `${index + 1}` }
    : { way: 'col', name: letter(index - grid.rows) };
}

function writeMove(state: RowCall, move: Move): string {
  if (!state.isCall(move)) return state.grid.name(move);
  const { way, name } = partsOfCall(state, move);
  return `${way}-${name}`;
}

export const notation: Notation<RowCall> = {
  write: writeMove,
  read(state, text) {
    const { grid, calls } = state;
    if (/^[a-z]\d+$/.test(text)) return readCell(grid, text);
    const [way, name] = moveParts(text, /^(row|col)(?:umn)?-?(\w+)$/, 'row-2, col-b or b2');
    const call = calls.find((each) => writeMove(state, each) === `${way}-${name}`);
    demand(
      call !== undefined,
      `the rows run from 1 to ${grid.rows}, and the columns from a to ${letter(grid.columns - 1)}`,
    );
    return call;
  },
  objection(state, move) {
    if (state.called === NO_CALL) {
      return state.isCall(move) ? 'that line is full' : 'a row or column must be called first';
    }
    const called = writeMove(state, state.called);
    return state.squaresOf(state.called).includes(move)
      ? 'that square is already filled'
      : `${called} was called, so choose a square in it`;
  },
};

export const diagram: DiagramForm<RowCall> = {
  write: (state) => ({
    rows: symbolRows(state.board),
    facts: { called: state.called === NO_CALL ? [] : [writeMove(state, state.called)] },
  }),
  read(state, typed) {
    const { board, grid } = state;
    board.fill(readSymbols(grid, typed));
    requireOneEnding(board);
    requireTurns(board, board.winningSymbol);
    const called = typed.fact('called').join('');
    if (called) within('called', () => playMove(notation, state, called));
  },
};
