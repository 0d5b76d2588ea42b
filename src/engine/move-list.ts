import type { Move } from './state.ts';

/** A stack of moves that a whole search shares, so that listing moves allocates nothing. */
export class MoveList {
  length = 0;
  private moves = new Int32Array(16);
  private ranks = new Int32Array(16);

  add(move: Move): void {
    if (this.length === this.moves.length) this.moves = doubled(this.moves);
    this.moves[this.length++] = move;
  }

  /** Keeps the moves from `start` on, all added this way, in falling order of a whole `rank`. */
  addRanked(move: Move, rank: number, start: number): void {
    let index = this.length;
    this.add(move);
    while (index >= this.ranks.length) this.ranks = doubled(this.ranks);
    const { moves, ranks } = this;
    for (; index > start && ranks[index - 1] < rank; index--) {
      moves[index] = moves[index - 1];
      ranks[index] = ranks[index - 1];
    }
    moves[index] = move;
    ranks[index] = rank;
  }

  at(index: number): Move {
    return this.moves[index];
  }

  /** Puts `move` first among the moves from `start` on, if it is one of them. */
  promote(move: Move, start: number): void {
    for (let index = start + 1; index < this.length; index++) {
      if (this.moves[index] !== move) continue;
      for (; index > start; index--) this.moves[index] = this.moves[index - 1];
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

function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}
