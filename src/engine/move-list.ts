import type { Move } from './state.ts';

/** A stack of moves that a whole search shares, so that listing moves allocates nothing. */
export class MoveList {
  length = 0;
  private moves = new Int32Array(16);

  add(move: Move): void {
    if (this.length === this.moves.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.moves);
      this.moves = larger;
    }
    this.moves[this.length++] = move;
  }

  at(index: number): Move {
    return this.moves[index];
  }

  /** Puts `move` first among the moves from `start` on, if it is one of them. */
  promote(move: Move, start: number): void {
    for (let index = start + 1; index < this.length; index++) {
      if (this.moves[index] !== move) continue;
      this.moves.copyWithin(start + 1, start, index);
      this.moves[start] = move;
      return;
    }
  }

  toArray(): Move[] {
    const moves: Move[] = [];
    for (let index = 0; index < this.length; index++) moves.push(this.moves[index]);
    return moves;
  }
}
