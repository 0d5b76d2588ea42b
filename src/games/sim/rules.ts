import { pairs } from '../../base/lists.ts';
import { Ring } from '../../boards/ring.ts';
import { Cells } from '../../engine/cells.ts';
import type { MoveList } from '../../engine/move-list.ts';
import { wonBy } from '../../engine/play.ts';
import { rivalOf, type GameState, type Move, type Player } from '../../engine/state.ts';

/** A move is the number of a line, in the order a-b, a-c and so on. */
export class Sim implements GameState {
  readonly scored = false;
  toMove: Player = 1;
  readonly ring: Ring;
  readonly ends: readonly (readonly [number, number])[];
  /** For each line, who drew it, or 0. */
  readonly owners: Cells;
  /** For each player and dot, the dots that the player has joined it to, as bits. */
  private readonly joined: Int32Array[];
  private linesLeft: number;
  private hasTriangle = false;

  constructor(
    dots: number,
    readonly hasGuides: boolean,
  ) {
    this.ring = new Ring(dots);
    this.ends = pairs(this.ring.dots);
    this.owners = new Cells(this.ends.length, 2);
    this.joined = [0, 1, 2].map(() => new Int32Array(dots));
    this.linesLeft = this.ends.length;
  }

  /** The dots that make a triangle of `player`'s with the ends of `line`, as bits. */
  thirdCorners(line: Move, player: Player): number {
    const ends = this.ends[line];
    return this.joined[player][ends[0]] & this.joined[player][ends[1]];
  }

  isSafe(line: Move, player: Player): boolean {
    return this.owners.get(line) === 0 && this.thirdCorners(line, player) === 0;
  }

  /** Looks at the board as if `player` had drawn `line`, whoever's turn it is. */
  supposing<T>(line: Move, player: Player, look: () => T): T {
    this.toggle(line, player);
    const seen = look();
    this.toggle(line, player);
    return seen;
  }

  isOver(): boolean {
    return this.hasTriangle || this.linesLeft === 0;
  }

  listMoves(moves: MoveList): void {
    for (let line = 0; line < this.ends.length; line++) {
      if (this.owners.get(line) === 0) moves.add(line);
    }
  }

  /** Completing a triangle is worth a look only when nothing else is left. */
  listSearchMoves(moves: MoveList): void {
    const start = moves.length;
    for (let line = 0; line < this.ends.length; line++) {
      if (this.isSafe(line, this.toMove)) moves.add(line);
    }
    if (moves.length === start) this.listMoves(moves);
  }

  make(line: Move): void {
    this.hasTriangle = this.thirdCorners(line, this.toMove) !== 0;
    this.toggle(line, this.toMove);
    this.linesLeft--;
    this.toMove = rivalOf(this.toMove);
  }

  unmake(line: Move): void {
    this.toMove = rivalOf(this.toMove);
    this.linesLeft++;
    this.toggle(line, this.toMove);
    this.hasTriangle = false;
  }

  result(): number {
    return this.hasTriangle ? wonBy(this.toMove) : 0;
  }

  key(): Int32Array {
    return this.owners.words;
  }

  private toggle(line: Move, player: Player): void {
    const ends = this.ends[line];
    this.owners.set(line, this.owners.get(line) ^ player);
    this.joined[player][ends[0]] ^= 1 << ends[1];
    this.joined[player][ends[1]] ^= 1 << ends[0];
  }
}
