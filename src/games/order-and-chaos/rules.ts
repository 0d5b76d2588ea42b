import { WITH_DIAGONALS, type Grid } from '../../boards/grid.ts';
import type { MoveList } from '../../engine/move-list.ts';
import { wonBy } from '../../engine/play.ts';
import type { GameState, Move, Player } from '../../engine/state.ts';
import { otherSymbol, XOBoard } from '../kit/xo-board.ts';

export const ORDER: Player = 1;
export const CHAOS: Player = 2;

export const moveOf = (cell: number, symbol: number): Move => 2 * cell + symbol - 1;
export const cellOf = (move: Move): number => move >> 1;
export const symbolOf = (move: Move): number => (move & 1) + 1;

/** A move is a square and the symbol that is written in it. */
export class OrderAndChaos implements GameState {
  readonly scored = false;
  readonly board: XOBoard;

  constructor(
    readonly grid: Grid,
    readonly line: number,
  ) {
    this.board = XOBoard.ofLines(grid, line, WITH_DIAGONALS);
  }

  get toMove(): Player {
    return this.board.filled % 2 === 0 ? ORDER : CHAOS;
  }

  /** Whether a run can still be filled with one symbol. */
  isOpen(run: number): boolean {
    return this.board.needs(run, 1) < Infinity || this.board.needs(run, 2) < Infinity;
  }

  isOver(): boolean {
    return this.board.winningSymbol > 0 || this.board.isFull;
  }

  listMoves(moves: MoveList): void {
    for (let move = 0; move < 2 * this.grid.count; move++) {
      if (this.board.isEmpty(cellOf(move))) moves.add(move);
    }
  }

  listSearchMoves(moves: MoveList): void {
    const finisher = this.firstFinisher();
    if (finisher >= 0) {
      moves.add(this.helpOrSpoil(cellOf(finisher), symbolOf(finisher)));
      return;
    }
    // Where only one symbol helps Order, each side knows what to write, and that beats waiting.
    let hasPlainMove = false;
    let spare = -1;
    for (let cell = 0; cell < this.grid.count; cell++) {
      if (!this.board.isEmpty(cell)) continue;
      const xHelps = this.board.serves(cell, 1);
      const oHelps = this.board.serves(cell, 2);
      if (xHelps) moves.add(this.helpOrSpoil(cell, 1));
      if (oHelps) moves.add(this.helpOrSpoil(cell, 2));
      if (xHelps !== oHelps) hasPlainMove = true;
      else if (!xHelps) spare = cell;
    }
    // Squares on no open run are all alike.
    if (spare >= 0 && !hasPlainMove) moves.add(moveOf(spare, 1));
  }

  make(move: Move): void {
    this.board.write(cellOf(move), symbolOf(move));
  }

  unmake(move: Move): void {
    this.board.erase(cellOf(move));
  }

  result(): number {
    return wonBy(this.board.winningSymbol > 0 ? ORDER : CHAOS);
  }

  key(): Int32Array {
    return this.board.marks.words;
  }

  /** A move that completes a line, or -1. Order must take it and Chaos must block it. */
  private firstFinisher(): Move {
    const { board } = this;
    for (let move = 0; move < 2 * this.grid.count; move++) {
      if (board.isEmpty(cellOf(move)) && board.completes(cellOf(move), symbolOf(move))) return move;
    }
    return -1;
  }

  /** What the mover writes in a square where `symbol` helps Order. */
  private helpOrSpoil(cell: number, symbol: number): Move {
    return moveOf(cell, this.toMove === ORDER ? symbol : otherSymbol(symbol));
  }
}
