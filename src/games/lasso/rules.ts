import type { Grid } from '../../boards/grid.ts';
import { Cells } from '../../engine/cells.ts';
import { MoveList } from '../../engine/move-list.ts';
import { wonBy } from '../../engine/play.ts';
import { rivalOf, type GameState, type Move, type Player } from '../../engine/state.ts';
import { dotsPassed, Segments } from '../kit/segments.ts';
import { perGrid } from '../kit/symmetric-key.ts';

export const ROPES_PER_DOT = 2;

/** The ropes that pass through no dot. */
const ropesOn = perGrid((grid) => {
  const segments = Segments.on(grid);
  return grid.cells.flatMap((from) =>
    grid.cells
      .filter((to) => from !== to && dotsPassed(grid, from, to).length === 0)
      .map((to) => segments.between(from, to)),
  );
});

/** A move is a segment, from the start dot to the dot that is circled. */
export class Lasso implements GameState {
  readonly scored = false;
  toMove: Player = 1;
  readonly segments: Segments;
  /** For each dot, how many ropes it has started. */
  readonly started: Uint8Array;
  /** For each circled dot, 1 more than the dot where its rope starts; otherwise 0. */
  private readonly catchers: Cells;
  /**
   * The legal ropes of every turn so far, one turn after another. A rope that is ruled out never
   * comes back, so each turn's list is sifted from the one before.
   */
  private readonly open = new MoveList();
  /** For each turn, where its list begins in `open`. */
  private readonly firstOpen: Int32Array;
  private turn = 0;

  constructor(readonly grid: Grid) {
    this.segments = Segments.on(grid);
    this.started = new Uint8Array(grid.count);
    this.catchers = new Cells(grid.count, grid.count);
    this.firstOpen = new Int32Array(grid.count);
    for (const rope of ropesOn(grid)) this.open.add(rope);
  }

  isCircled(dot: number): boolean {
    return this.catchers.get(dot) > 0;
  }

  isUnused(dot: number): boolean {
    return !this.isCircled(dot) && this.started[dot] === 0;
  }

  /** The ropes that are drawn, in the reading order of the dots that they circle. */
  ropes(): Move[] {
    return this.grid.cells
      .filter((dot) => this.isCircled(dot))
      .map((dot) => this.segments.between(this.catchers.get(dot) - 1, dot));
  }

  isOver(): boolean {
    return this.firstOpen[this.turn] === this.open.length;
  }

  listMoves(moves: MoveList): void {
    const { open } = this;
    for (let index = this.firstOpen[this.turn]; index < open.length; index++) {
      moves.add(open.at(index));
    }
  }

  make(rope: Move): void {
    const { segments, open, started } = this;
    started[segments.from(rope)]++;
    this.catchers.set(segments.to(rope), segments.from(rope) + 1);
    const end = open.length;
    for (let index = this.firstOpen[this.turn]; index < end; index++) {
      const other = open.at(index);
      const hasDots =
        this.isUnused(segments.to(other)) && started[segments.from(other)] < ROPES_PER_DOT;
      if (hasDots && !segments.cross(rope, other)) open.add(other);
    }
    this.firstOpen[++this.turn] = end;
    this.toMove = rivalOf(this.toMove);
  }

  unmake(rope: Move): void {
    this.toMove = rivalOf(this.toMove);
    this.open.length = this.firstOpen[this.turn--];
    this.catchers.set(this.segments.to(rope), 0);
    this.started[this.segments.from(rope)]--;
  }

  result(): number {
    return wonBy(rivalOf(this.toMove));
  }

  key(): Int32Array {
    return this.catchers.words;
  }
}
