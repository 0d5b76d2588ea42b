import type { Grid } from '../../boards/grid.ts';
import { Cells } from '../../engine/cells.ts';
import type { MoveList } from '../../engine/move-list.ts';
import { rivalOf, type GameState, type Move, type Player } from '../../engine/state.ts';
import type { Lines } from './lines.ts';
import { listWorthwhileLines } from './worthwhile.ts';

/** A move is the number of a line. */
export class DotsAndBoxes implements GameState {
  readonly scored = true;
  toMove: Player = 1;
  readonly boxes: Grid;
  /** For each box, how many of its sides are drawn. */
  readonly sides: Uint8Array;
  /** For each box, who claimed it, or 0. */
  readonly owners: Uint8Array;
  private readonly drawn: Cells;
  /** Indexed by player; 0 counts the boxes that are left. */
  private readonly claimed: number[];

  constructor(readonly lines: Lines) {
    const { boxes } = lines;
    this.boxes = boxes;
    this.drawn = new Cells(lines.count, 1);
    this.sides = new Uint8Array(boxes.count);
    this.owners = new Uint8Array(boxes.count);
    this.claimed = [boxes.count, 0, 0];
  }

  isDrawn(line: Move): boolean {
    return this.drawn.get(line) === 1;
  }

  isOver(): boolean {
    return this.claimed[0] === 0;
  }

  listMoves(moves: MoveList): void {
    for (let line = 0; line < this.drawn.count; line++) if (!this.isDrawn(line)) moves.add(line);
  }

  listSearchMoves(moves: MoveList): void {
    listWorthwhileLines(this, moves);
  }

  make(line: Move): void {
    const left = this.claimed[0];
    this.drawn.set(line, 1);
    for (const box of this.lines.boxesOf[line]) {
      if (++this.sides[box] === 4) this.setOwner(box, this.toMove);
    }
    if (this.claimed[0] === left) this.toMove = rivalOf(this.toMove);
  }

  unmake(line: Move): void {
    const left = this.claimed[0];
    this.drawn.set(line, 0);
    for (const box of this.lines.boxesOf[line]) {
      if (this.sides[box]-- === 4) this.setOwner(box, 0);
    }
    if (this.claimed[0] === left) this.toMove = rivalOf(this.toMove);
  }

  setOwner(box: number, owner: number): void {
    this.claimed[this.owners[box]]--;
    this.claimed[owner]++;
    this.owners[box] = owner;
  }

  scores(): number[] {
    return this.claimed.slice(1);
  }

  banked(): number {
    return this.claimed[1] - this.claimed[2];
  }

  atStake(): number {
    return this.claimed[0];
  }

  result(): number {
    return this.banked();
  }

  /** What is still to be won depends on the lines alone, whoever moves. */
  key(): Int32Array {
    return this.drawn.words;
  }
}
