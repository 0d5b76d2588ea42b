import type { MoveList } from '../../engine/move-list.ts';
import { wonBy } from '../../engine/play.ts';
import type { GameState, Move, Player } from '../../engine/state.ts';
import { XOBoard } from '../kit/xo-board.ts';
import {
  ANYWHERE,
  BOARD_OF,
  BOARDS,
  GRID,
  SMALL_THREES,
  SQUARES_OF,
  TARGET_OF,
  THREE_BY_THREE,
  THREES,
} from './layout.ts';

/** A move is a square of the 9 by 9 grid. */
export class UltimateTicTacToe implements GameState {
  readonly scored = false;
  readonly small = new XOBoard(GRID, SMALL_THREES);
  /** Has a player's symbol for each small board that the player has won. */
  readonly big = new XOBoard(THREE_BY_THREE, THREES);
  /** For each small board, how many of its squares are empty. */
  private readonly room = Uint8Array.from(SQUARES_OF, ({ length }) => length);
  /** Where the player was sent for each mark, in order. */
  private readonly history = new Uint8Array(GRID.count + 1).fill(ANYWHERE);

  get toMove(): Player {
    return this.small.filled % 2 === 0 ? 1 : 2;
  }

  /** The open board where the next mark must go, or `ANYWHERE`. */
  get sentTo(): number {
    return this.history[this.small.filled];
  }

  isOpen(board: number): boolean {
    return this.room[board] > 0 && this.big.isEmpty(board);
  }

  /** Whether `player`'s mark in this empty square of an open board would win the game. */
  winsGame(cell: number, player: Player): boolean {
    return this.big.completes(BOARD_OF[cell], player) && this.small.completes(cell, player);
  }

  /** Takes a state from the start straight to a position, without asking if it is possible. */
  setUp(symbols: readonly number[], sentTo: number): void {
    for (const cell of GRID.cells) if (symbols[cell] > 0) this.write(cell, symbols[cell]);
    this.history[this.small.filled] = sentTo;
  }

  isOver(): boolean {
    if (this.big.winningSymbol > 0) return true;
    for (let board = 0; board < BOARDS.length; board++) if (this.isOpen(board)) return false;
    return true;
  }

  listMoves(moves: MoveList): void {
    const { sentTo } = this;
    for (let board = 0; board < BOARDS.length; board++) {
      if (sentTo === ANYWHERE ? !this.isOpen(board) : board !== sentTo) continue;
      const squares = SQUARES_OF[board];
      for (let index = 0; index < squares.length; index++) {
        if (this.small.isEmpty(squares[index])) moves.add(squares[index]);
      }
    }
  }

  /** A move that wins the game needs no second. One that wins a small board goes first. */
  listSearchMoves(moves: MoveList): void {
    const start = moves.length;
    this.listMoves(moves);
    for (let index = start; index < moves.length; index++) {
      const cell = moves.at(index);
      if (!this.small.completes(cell, this.toMove)) continue;
      moves.promote(cell, start);
      if (this.winsGame(cell, this.toMove)) moves.length = start + 1;
    }
  }

  make(cell: Move): void {
    this.write(cell, this.toMove);
    this.history[this.small.filled] = this.isOpen(TARGET_OF[cell]) ? TARGET_OF[cell] : ANYWHERE;
  }

  unmake(cell: Move): void {
    const board = BOARD_OF[cell];
    if (!this.big.isEmpty(board)) this.big.erase(board);
    this.small.erase(cell);
    this.room[board]++;
  }

  result(): number {
    const winner = this.big.winningSymbol;
    return winner === 0 ? 0 : wonBy(winner as Player);
  }

  key(): Int32Array {
    return this.small.keyWith(this.sentTo);
  }

  private write(cell: number, symbol: number): void {
    const board = BOARD_OF[cell];
    if (this.big.isEmpty(board) && this.small.completes(cell, symbol))
      this.big.write(board, symbol);
    this.small.write(cell, symbol);
    this.room[board]--;
  }
}
