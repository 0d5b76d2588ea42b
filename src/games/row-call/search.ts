import type { MoveList } from '../../engine/move-list.ts';
import type { Shortcuts } from '../../engine/shortcuts.ts';
import { rivalOf } from '../../engine/state.ts';
import { symmetriesOf, SymmetricKey } from '../kit/symmetric-key.ts';
import type { RowCall } from './rules.ts';

// Weights for ordering moves. The lists go by the marks that a run already holds.
const BUILDING = [1, 4, 0];
const BLOCKING = [0, 2, 6];
const PER_CHOICE = 4;
const SURE = 1000;

export class RowCallSearch implements Shortcuts {
  private readonly images: SymmetricKey;

  constructor(private readonly state: RowCall) {
    this.images = new SymmetricKey(symmetriesOf(state.grid), state.key().length, 2);
  }

  /** A call that waits for its mark would have to turn with the grid, so it keeps its own key. */
  key(): Int32Array {
    const { state } = this;
    return state.isCall(state.called) ? state.key() : this.images.of(state.key());
  }

  settle(): number | undefined {
    return !this.state.isCall(this.state.called) && this.hasWinningCall() ? 1 : undefined;
  }

  /** Nobody makes three for the caller while there is a choice. */
  listMoves(moves: MoveList): void {
    const { state } = this;
    const start = moves.length;
    if (state.isCall(state.called)) this.listSquares(moves, start);
    else this.listCalls(moves, start);
    if (moves.length === start) state.listMoves(moves);
  }

  /** A call is as good as its worst square, and better the fewer squares it offers. */
  private listCalls(moves: MoveList, start: number): void {
    const { state } = this;
    for (let index = 0; index < state.calls.length; index++) {
      const call = state.calls[index];
      const squares = state.squaresOf(call);
      let worst = SURE;
      let choices = 0;
      for (let at = 0; at < squares.length; at++) {
        if (!state.isSafe(squares[at], state.caller)) continue;
        worst = Math.min(worst, this.worth(squares[at]));
        choices++;
      }
      if (choices > 0) moves.addRanked(call, worst - PER_CHOICE * choices, start);
      else if (state.isWinningCall(call, state.caller)) moves.addRanked(call, SURE, start);
    }
  }

  private listSquares(moves: MoveList, start: number): void {
    const { state } = this;
    const squares = state.squaresOf(state.called);
    for (let at = 0; at < squares.length; at++) {
      const cell = squares[at];
      if (!state.isSafe(cell, state.caller)) continue;
      state.make(cell);
      const wins = this.hasWinningCall();
      state.unmake(cell);
      moves.addRanked(cell, wins ? SURE : -this.worth(cell), start);
    }
  }

  /** What the caller gains from a mark in this square, by building and by blocking. */
  private worth(cell: number): number {
    const { board, caller } = this.state;
    const runs = board.through[cell];
    let worth = 0;
    for (let index = 0; index < runs.length; index++) {
      const yours = board.count(runs[index], caller);
      const theirs = board.count(runs[index], rivalOf(caller));
      if (theirs === 0) worth += BUILDING[yours];
      else if (yours === 0) worth += BLOCKING[theirs];
    }
    return worth;
  }

  private hasWinningCall(): boolean {
    const { state } = this;
    for (let index = 0; index < state.calls.length; index++) {
      if (state.isWinningCall(state.calls[index], state.caller)) return true;
    }
    return false;
  }
}
