import { range } from '../../base/lists.ts';
import { ACROSS_AND_DOWN, type Grid } from '../../boards/grid.ts';
import type { MoveList } from '../../engine/move-list.ts';
import { wonBy } from '../../engine/play.ts';
import { rivalOf, type GameState, type Move, type Player } from '../../engine/state.ts';
import { XOBoard } from '../kit/xo-board.ts';

export const NO_CALL = -1;

/** A move is a square or, numbered on from the squares, a call: the rows, then the columns. */
export class RowCall implements GameState {
  readonly scored = false;
  readonly board: XOBoard;
  readonly calls: readonly Move[];
  private readonly lines: readonly (readonly number[])[];
  /** The call that was made for each mark, in order. */
  private readonly history: Int16Array;

  constructor(readonly grid: Grid) {
    this.board = XOBoard.ofLines(grid, 3, ACROSS_AND_DOWN);
    this.lines = [
      ...range(grid.rows).map((row) => grid.cells.filter((cell) => grid.row(cell) === row)),
      ...range(grid.columns).map((x) => grid.cells.filter((cell) => grid.column(cell) === x)),
    ];
    this.calls = this.lines.map((_, index) => grid.count + index);
    this.history = new Int16Array(grid.count + 1).fill(NO_CALL);
  }

  /** The call that waits for its mark, or `NO_CALL`. */
  get called(): Move {
    return this.history[this.board.filled];
  }

  /** The owner of the next mark. */
  get caller(): Player {
    return this.board.filled % 2 === 0 ? 1 : 2;
  }

  get toMove(): Player {
    return this.called === NO_CALL ? this.caller : rivalOf(this.caller);
  }

  isCall(move: Move): boolean {
    return move >= this.grid.count;
  }

  squaresOf(call: Move): readonly number[] {
    return this.lines[call - this.grid.count];
  }

  /** Whether the line has room, and only in squares that make three for `player`. */
  isWinningCall(call: Move, player: Player): boolean {
    const squares = this.squaresOf(call);
    for (let index = 0; index < squares.length; index++) {
      if (this.isSafe(squares[index], player)) return false;
    }
    return this.hasRoom(call);
  }

  /** Whether the square is empty, and `player`'s symbol would not make three there. */
  isSafe(cell: number, player: Player): boolean {
    return this.board.isEmpty(cell) && !this.board.completes(cell, player);
  }

  isOver(): boolean {
    return this.board.winningSymbol > 0 || this.board.isFull;
  }

  listMoves(moves: MoveList): void {
    const isCalling = this.called === NO_CALL;
    const choices = isCalling ? this.calls : this.squaresOf(this.called);
    for (let index = 0; index < choices.length; index++) {
      const move = choices[index];
      if (isCalling ? this.hasRoom(move) : this.board.isEmpty(move)) moves.add(move);
    }
  }

  /** A winning call needs no second, and nobody makes three for the caller while there is a choice. */
  listSearchMoves(moves: MoveList): void {
    const { called, caller, calls } = this;
    const start = moves.length;
    if (called === NO_CALL) {
      for (let index = 0; index < calls.length && moves.length === start; index++) {
        if (this.isWinningCall(calls[index], caller)) moves.add(calls[index]);
      }
    } else {
      const squares = this.squaresOf(called);
      for (let index = 0; index < squares.length; index++) {
        if (this.isSafe(squares[index], caller)) moves.add(squares[index]);
      }
    }
    if (moves.length === start) this.listMoves(moves);
  }

  make(move: Move): void {
    if (this.isCall(move)) this.history[this.board.filled] = move;
    else this.board.write(move, this.caller);
  }

  unmake(move: Move): void {
    if (this.isCall(move)) this.history[this.board.filled] = NO_CALL;
    else this.board.erase(move);
  }

  result(): number {
    const winner = this.board.winningSymbol;
    return winner === 0 ? 0 : wonBy(winner as Player);
  }

  key(): Int32Array {
    return this.board.keyWith(this.called);
  }

  private hasRoom(call: Move): boolean {
    const squares = this.squaresOf(call);
    for (let index = 0; index < squares.length; index++) {
      if (this.board.isEmpty(squares[index])) return true;
    }
    return false;
  }
}
