import type { Graph } from '../../boards/graph.ts';
import type { RegionBoard } from '../../boards/regions/region-board.ts';
import { Cells } from '../../engine/cells.ts';
import type { MoveList } from '../../engine/move-list.ts';
import { wonBy } from '../../engine/play.ts';
import { rivalOf, type GameState, type Move, type Player } from '../../engine/state.ts';

/** Whose color a new pane may not be next to. */
export type Shunned = 'rival' | 'own';

/** A move is the number of a pane, from 0. */
export class Glass implements GameState {
  readonly scored = false;
  toMove: Player = 1;
  readonly neighbors: Graph;
  /** For each pane, who colored it, or 0. */
  readonly owners: Uint8Array;
  /** For each player and pane, how many reasons there are that the player may not color it. */
  private readonly bars: Uint8Array[];
  /** For each pane, the players who may color it, as bits; then who moves. Nothing else matters. */
  private readonly open: Cells;

  constructor(
    readonly board: RegionBoard,
    readonly shunned: Shunned,
  ) {
    this.neighbors = board.neighbors;
    const count = board.neighbors.length;
    this.owners = new Uint8Array(count);
    this.bars = [0, 1, 2].map(() => new Uint8Array(count));
    this.open = new Cells(count + 1, 3);
    for (let pane = 0; pane < count; pane++) this.open.set(pane, 3);
  }

  mayColor(pane: number, player: Player): boolean {
    return this.bars[player][pane] === 0;
  }

  /** Who is kept out of the panes next to one that `player` colors. */
  barredBy(player: Player): Player {
    return this.shunned === 'own' ? player : rivalOf(player);
  }

  isOver(): boolean {
    return !this.bars[this.toMove].includes(0);
  }

  listMoves(moves: MoveList): void {
    for (let pane = 0; pane < this.owners.length; pane++) {
      if (this.mayColor(pane, this.toMove)) moves.add(pane);
    }
  }

  /** Panes that the rival could take come first. */
  listSearchMoves(moves: MoveList): void {
    for (let pane = 0; pane < this.owners.length; pane++) {
      if (this.open.get(pane) === 3) moves.add(pane);
    }
    for (let pane = 0; pane < this.owners.length; pane++) {
      if (this.open.get(pane) === this.toMove) moves.add(pane);
    }
  }

  make(pane: Move): void {
    this.owners[pane] = this.toMove;
    this.barAround(pane, 1);
    this.toMove = rivalOf(this.toMove);
  }

  unmake(pane: Move): void {
    this.toMove = rivalOf(this.toMove);
    this.barAround(pane, -1);
    this.owners[pane] = 0;
  }

  result(): number {
    return wonBy(rivalOf(this.toMove));
  }

  key(): Int32Array {
    this.open.set(this.owners.length, this.toMove);
    return this.open.words;
  }

  private barAround(pane: number, change: number): void {
    this.bar(pane, 1, change);
    this.bar(pane, 2, change);
    const barred = this.barredBy(this.toMove);
    for (const next of this.neighbors[pane]) this.bar(next, barred, change);
  }

  private bar(pane: number, player: Player, change: number): void {
    this.bars[player][pane] += change;
    const others = this.open.get(pane) & ~player;
    this.open.set(pane, this.mayColor(pane, player) ? others | player : others);
  }
}
