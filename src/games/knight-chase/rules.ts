import type { Graph } from '../../boards/graph.ts';
import type { Grid } from '../../boards/grid.ts';
import { Cells } from '../../engine/cells.ts';
import type { MoveList } from '../../engine/move-list.ts';
import { wonBy } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import type { Chase } from '../kit/chase.ts';
import { jumpsOf } from './jumps.ts';

/** A square is 0 while it is empty, then holds a player's number, and then is crossed out. */
export const CROSSED = 3;

/** A move is the square landed on. */
export class Knights implements Chase {
  readonly scored = false;
  toMove: Player = 1;
  /** For each square, those one jump away. */
  readonly neighbors: Graph;
  readonly squares: Cells;
  /** Indexed by player: the knight's square. A captured knight keeps the one where it fell. */
  readonly places: number[];
  /** For each move made, the square that it left. */
  private readonly left: number[] = [];

  constructor(readonly grid: Grid) {
    this.neighbors = jumpsOf(grid);
    this.squares = new Cells(grid.count, CROSSED);
    this.places = [-1, this.homeOf(1), this.homeOf(2)];
    this.squares.set(this.homeOf(1), 1);
    this.squares.set(this.homeOf(2), 2);
  }

  homeOf(player: Player): number {
    return player === 1 ? 0 : this.grid.count - 1;
  }

  /** The other knight's square counts as free, since a knight may land there. */
  isFree(square: number): boolean {
    return this.squares.get(square) !== CROSSED;
  }

  /** Sets up a position whose moves are not known. Each crossed-out square stands for one. */
  arrange(squares: readonly number[], white: number, black: number): void {
    squares.forEach((content, square) => this.squares.set(square, content));
    this.places[1] = white;
    this.places[2] = black;
    this.toMove = squares.filter((content) => content === CROSSED).length % 2 === 0 ? 1 : 2;
  }

  isOver(): boolean {
    if (this.places[1] === this.places[2]) return true;
    for (const next of this.neighbors[this.places[this.toMove]])
      if (this.isFree(next)) return false;
    return true;
  }

  listMoves(moves: MoveList): void {
    for (const next of this.neighbors[this.places[this.toMove]])
      if (this.isFree(next)) moves.add(next);
  }

  /** A capture makes every other move needless. */
  listSearchMoves(moves: MoveList): void {
    const prey = this.places[rivalOf(this.toMove)];
    if (this.neighbors[this.places[this.toMove]].includes(prey)) moves.add(prey);
    else this.listMoves(moves);
  }

  make(square: Move): void {
    const from = this.places[this.toMove];
    this.left.push(from);
    this.squares.set(from, CROSSED);
    this.squares.set(square, this.toMove);
    this.places[this.toMove] = square;
    this.toMove = rivalOf(this.toMove);
  }

  unmake(square: Move): void {
    const waiting = this.toMove;
    const from = this.left.pop() ?? this.homeOf(rivalOf(waiting));
    this.toMove = rivalOf(waiting);
    this.places[this.toMove] = from;
    this.squares.set(square, this.places[waiting] === square ? waiting : 0);
    this.squares.set(from, this.toMove);
  }

  /** Captured or stuck, the player to move has lost. */
  result(): number {
    return wonBy(rivalOf(this.toMove));
  }

  key(): Int32Array {
    return this.squares.words;
  }
}
