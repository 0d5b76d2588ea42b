import type { Graph } from '../../boards/graph.ts';
import type { RegionBoard } from '../../boards/regions/region-board.ts';
import { Cells } from '../../engine/cells.ts';
import type { MoveList } from '../../engine/move-list.ts';
import { wonBy } from '../../engine/play.ts';
import { rivalOf, type GameState, type Move, type Player } from '../../engine/state.ts';

export type Sections = readonly [end: number, middle: number, otherEnd: number];

/** A move holds its three sections in a byte each, the smaller end highest. */
export function bridgeOver(end: number, middle: number, otherEnd: number): Move {
  return (Math.min(end, otherEnd) << 16) | (middle << 8) | Math.max(end, otherEnd);
}

export const sectionsOf = (move: Move): Sections => [move >> 16, (move >> 8) & 255, move & 255];

export class Bridges implements GameState {
  readonly scored = false;
  toMove: Player = 1;
  readonly neighbors: Graph;
  readonly built: Move[] = [];
  /** For each section, 1 once it is used. Which bridge used it makes no difference to the play. */
  private readonly used: Cells;

  constructor(readonly board: RegionBoard) {
    this.neighbors = board.neighbors;
    this.used = new Cells(board.neighbors.length, 1);
  }

  isFree(section: number): boolean {
    return this.used.get(section) === 0;
  }

  isOver(): boolean {
    for (let middle = 0; middle < this.used.count; middle++) {
      if (!this.isFree(middle)) continue;
      let ends = 0;
      for (const end of this.neighbors[middle]) if (this.isFree(end) && ++ends === 2) return false;
    }
    return true;
  }

  listMoves(moves: MoveList): void {
    for (let middle = 0; middle < this.used.count; middle++) {
      if (!this.isFree(middle)) continue;
      const ends = this.neighbors[middle];
      for (let first = 0; first < ends.length; first++) {
        if (!this.isFree(ends[first])) continue;
        for (let second = first + 1; second < ends.length; second++) {
          if (this.isFree(ends[second])) moves.add(bridgeOver(ends[first], middle, ends[second]));
        }
      }
    }
  }

  make(move: Move): void {
    this.built.push(move);
    this.mark(move, 1);
  }

  unmake(move: Move): void {
    this.built.pop();
    this.mark(move, 0);
  }

  result(): number {
    return wonBy(rivalOf(this.toMove));
  }

  key(): Int32Array {
    return this.used.words;
  }

  private mark(move: Move, used: number): void {
    for (let shift = 0; shift <= 16; shift += 8) this.used.set((move >> shift) & 255, used);
    this.toMove = rivalOf(this.toMove);
  }
}
