import type { Graph } from '../../boards/graph.ts';
import type { RegionBoard } from '../../boards/regions/region-board.ts';
import { Cells } from '../../engine/cells.ts';
import type { MoveList } from '../../engine/move-list.ts';
import { wonBy } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import type { Chase } from '../kit/chase.ts';

/** A grape is 0 while it is free, then holds a player's number, and then is eaten. */
export const EATEN = 3;

export const NOT_PLACED = -1;

/** Placing counts as a move, and player 2 then moves first: 1, 2, 2, 1, 2, 1 and so on. */
function moverOn(turn: number): Player {
  return turn === 0 || (turn > 1 && turn % 2 === 1) ? 1 : 2;
}

/** A move is the number of a grape, from 0. */
export class Grapes implements Chase {
  readonly scored = false;
  toMove: Player = 1;
  readonly neighbors: Graph;
  readonly grapes: Cells;
  /** Indexed by player: the grape that the player is on. */
  readonly places = [NOT_PLACED, NOT_PLACED, NOT_PLACED];
  /** For each move made, the grape that it left. */
  private readonly left: number[] = [];

  constructor(readonly board: RegionBoard) {
    this.neighbors = board.neighbors;
    this.grapes = new Cells(board.neighbors.length, EATEN);
  }

  get arePlaced(): boolean {
    return this.left.length >= 2;
  }

  isFree(grape: number): boolean {
    return this.grapes.get(grape) === 0;
  }

  isOver(): boolean {
    const place = this.places[this.toMove];
    if (place === NOT_PLACED) return this.left.length === this.grapes.count;
    for (const next of this.neighbors[place]) if (this.isFree(next)) return false;
    return true;
  }

  listMoves(moves: MoveList): void {
    const place = this.places[this.toMove];
    if (place === NOT_PLACED) {
      for (let grape = 0; grape < this.grapes.count; grape++)
        if (this.isFree(grape)) moves.add(grape);
    } else {
      for (const next of this.neighbors[place]) if (this.isFree(next)) moves.add(next);
    }
  }

  make(grape: Move): void {
    const from = this.places[this.toMove];
    if (from !== NOT_PLACED) this.grapes.set(from, EATEN);
    this.grapes.set(grape, this.toMove);
    this.places[this.toMove] = grape;
    this.toMove = moverOn(this.left.push(from));
  }

  unmake(grape: Move): void {
    const from = this.left.pop() ?? NOT_PLACED;
    this.toMove = moverOn(this.left.length);
    this.places[this.toMove] = from;
    this.grapes.set(grape, 0);
    if (from !== NOT_PLACED) this.grapes.set(from, this.toMove);
  }

  result(): number {
    return wonBy(rivalOf(this.toMove));
  }

  key(): Int32Array {
    return this.grapes.words;
  }
}
