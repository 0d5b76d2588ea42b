import { Cells } from '../../engine/cells.ts';
import { MoveList } from '../../engine/move-list.ts';
import { rivalOf, type GameState, type Move, type Player } from '../../engine/state.ts';
import { Segments } from '../kit/segments.ts';
import { SIDES, type Square } from './square.ts';

/** What a new line scores for each line that it crosses. */
export const FOR_OWN_LINE = 2;
export const FOR_RIVALS_LINE = 1;

const drawerOf = (turn: number): Player => (turn % 2 === 0 ? 1 : 2);

/** A move is a segment, from the dot with the smaller number. */
export class Crossed implements GameState {
  readonly scored = true;
  toMove: Player = 1;
  readonly segments: Segments;
  /** The moves so far. */
  readonly lines = new MoveList();
  /** For each used dot, its line's other dot and who drew it, as one number; otherwise 0. */
  private readonly links: Cells;
  private readonly unusedOnSide: Int32Array;
  /** Indexed by player. */
  private readonly points = new Int32Array(3);

  constructor(readonly square: Square) {
    const { dots, dotsPerSide } = square;
    this.segments = new Segments(
      dots.map((dot) => square.point(dot)),
      dots.map((dot) => square.name(dot)),
    );
    this.links = new Cells(dots.length, 2 * dots.length);
    this.unusedOnSide = new Int32Array(SIDES).fill(dotsPerSide);
  }

  isUsed(dot: number): boolean {
    return this.links.get(dot) !== 0;
  }

  /** In the order in which they were drawn. */
  linesOf(player: Player): Move[] {
    return this.lines.toArray().filter((_, turn) => drawerOf(turn) === player);
  }

  /** What `player` would score by drawing a line now. */
  worth(line: Move, player: Player): number {
    let points = 0;
    for (let turn = 0; turn < this.lines.length; turn++) {
      if (!this.segments.cross(line, this.lines.at(turn))) continue;
      points += drawerOf(turn) === player ? FOR_OWN_LINE : FOR_RIVALS_LINE;
    }
    return points;
  }

  isOver(): boolean {
    let openSides = 0;
    for (let side = 0; side < SIDES; side++) if (this.unusedOnSide[side] > 0) openSides++;
    return openSides < 2;
  }

  listMoves(moves: MoveList): void {
    const { square, links } = this;
    for (let from = 0; from < links.count; from++) {
      if (this.isUsed(from)) continue;
      for (let to = (square.side(from) + 1) * square.dotsPerSide; to < links.count; to++) {
        if (!this.isUsed(to)) moves.add(this.segments.between(from, to));
      }
    }
  }

  make(line: Move): void {
    const from = this.segments.from(line);
    const to = this.segments.to(line);
    this.points[this.toMove] += this.worth(line, this.toMove);
    this.link(from, to);
    this.link(to, from);
    this.lines.add(line);
    this.toMove = rivalOf(this.toMove);
  }

  unmake(line: Move): void {
    this.toMove = rivalOf(this.toMove);
    this.lines.length--;
    this.unlink(this.segments.from(line));
    this.unlink(this.segments.to(line));
    this.points[this.toMove] -= this.worth(line, this.toMove);
  }

  scores(): number[] {
    return [this.points[1], this.points[2]];
  }

  /** The points depend on the order of the lines, which the key leaves out. */
  banked(): number {
    return this.points[1] - this.points[2];
  }

  result(): number {
    return this.banked();
  }

  key(): Int32Array {
    return this.links.words;
  }

  private link(dot: number, other: number): void {
    this.links.set(dot, 2 * other + this.toMove);
    this.unusedOnSide[this.square.side(dot)]--;
  }

  private unlink(dot: number): void {
    this.links.set(dot, 0);
    this.unusedOnSide[this.square.side(dot)]++;
  }
}
