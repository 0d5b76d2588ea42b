import { range } from '../../base/lists.ts';
import type { Grid } from '../../boards/grid.ts';
import { Cells } from '../../engine/cells.ts';
import type { MoveList } from '../../engine/move-list.ts';
import { wonBy } from '../../engine/play.ts';
import type { GameState, Move, Player } from '../../engine/state.ts';
import { listLikelyMoves } from './likely-moves.ts';
import {
  BARE,
  DANDELION,
  FLOWER,
  raysOf,
  ROUNDS,
  SEED,
  WIND,
  WINDS,
  type Meadow,
} from './meadow.ts';

const ALL_WINDS = (1 << WINDS) - 1;

/** A move is the square to plant, or the number of squares plus a wind's place in `COMPASS`. */
export class Dandelion implements GameState, Meadow {
  readonly scored = false;
  readonly rays: readonly (readonly (readonly number[])[])[];
  windsLeft = ALL_WINDS;
  private movesMade = 0;
  private bareCount: number;
  /** What is in each square, and after them whether each wind has blown. */
  private readonly cells: Cells;
  /** For each square, the move that gave it a seed, counted from 1, or 0. */
  private readonly seededOn: Uint8Array;
  /** What `windsTo` says of each square, for each number of flowers so far. */
  private readonly exposures: readonly Uint8Array[];

  constructor(
    readonly grid: Grid,
    readonly plantsOnSeeds: boolean,
  ) {
    this.rays = raysOf(grid);
    this.bareCount = grid.count;
    this.cells = new Cells(grid.count + WINDS, FLOWER);
    this.seededOn = new Uint8Array(grid.count);
    this.exposures = range(ROUNDS + 1).map(() => new Uint8Array(grid.count));
  }

  get toMove(): Player {
    return this.movesMade % 2 === 0 ? DANDELION : WIND;
  }

  get flowersLeft(): number {
    return ROUNDS - this.flowersPlanted;
  }

  get gustsLeft(): number {
    return ROUNDS - (this.movesMade >> 1);
  }

  content(cell: number): number {
    return this.cells.get(cell);
  }

  mayPlant(cell: number): boolean {
    const content = this.content(cell);
    return content === BARE || (content === SEED && this.plantsOnSeeds);
  }

  windsTo(cell: number): number {
    return this.exposures[this.flowersPlanted][cell] & this.windsLeft;
  }

  /** The empty squares that a wind would seed if it blew now. */
  seededBy(wind: number): number[] {
    return this.grid.cells.filter(
      (cell) => this.content(cell) === BARE && this.windsTo(cell) & (1 << wind),
    );
  }

  gust(wind: number): Move {
    return this.grid.count + wind;
  }

  /** Negative for a move that plants. */
  windOf(move: Move): number {
    return move - this.grid.count;
  }

  isOver(): boolean {
    return this.bareCount === 0 || this.gustsLeft === 0;
  }

  listMoves(moves: MoveList): void {
    if (this.toMove === DANDELION) {
      for (let cell = 0; cell < this.grid.count; cell++) if (this.mayPlant(cell)) moves.add(cell);
      return;
    }
    for (let wind = 0; wind < WINDS; wind++) {
      if (this.windsLeft & (1 << wind)) moves.add(this.gust(wind));
    }
  }

  listSearchMoves(moves: MoveList): void {
    listLikelyMoves(this, moves);
  }

  make(move: Move): void {
    this.movesMade++;
    if (this.windOf(move) < 0) this.plant(move);
    else this.blow(move);
  }

  unmake(move: Move): void {
    if (this.windOf(move) < 0) this.uproot(move);
    else this.unblow(move);
    this.movesMade--;
  }

  result(): number {
    return wonBy(this.bareCount === 0 ? DANDELION : WIND);
  }

  key(): Int32Array {
    return this.cells.words;
  }

  private get flowersPlanted(): number {
    return (this.movesMade + 1) >> 1;
  }

  private plant(cell: number): void {
    if (this.content(cell) === BARE) this.bareCount--;
    this.cells.set(cell, FLOWER);
    const exposure = this.exposures[this.flowersPlanted];
    exposure.set(this.exposures[this.flowersPlanted - 1]);
    for (let wind = 0; wind < WINDS; wind++) {
      for (const downwind of this.rays[cell][wind]) exposure[downwind] |= 1 << wind;
    }
  }

  private uproot(cell: number): void {
    const wasBare = this.seededOn[cell] === 0;
    if (wasBare) this.bareCount++;
    this.cells.set(cell, wasBare ? BARE : SEED);
  }

  private blow(gust: Move): void {
    const bit = 1 << this.windOf(gust);
    for (let cell = 0; cell < this.grid.count; cell++) {
      if (!(this.windsTo(cell) & bit) || this.content(cell) !== BARE) continue;
      this.cells.set(cell, SEED);
      this.seededOn[cell] = this.movesMade;
      this.bareCount--;
    }
    this.windsLeft ^= bit;
    this.cells.set(gust, 1);
  }

  private unblow(gust: Move): void {
    for (let cell = 0; cell < this.grid.count; cell++) {
      if (this.seededOn[cell] !== this.movesMade) continue;
      this.cells.set(cell, BARE);
      this.seededOn[cell] = 0;
      this.bareCount++;
    }
    this.windsLeft ^= 1 << this.windOf(gust);
    this.cells.set(gust, 0);
  }
}
