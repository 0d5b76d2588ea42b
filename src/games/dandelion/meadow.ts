import { COMPASS, type Grid } from '../../boards/grid.ts';
import type { Move, Player } from '../../engine/state.ts';
import { perGrid } from '../kit/symmetric-key.ts';

export const DANDELION: Player = 1;
export const WIND: Player = 2;

export const WINDS = COMPASS.length;

/** One wind is never blown. */
export const ROUNDS = WINDS - 1;

// What a square holds.
export const BARE = 0;
export const SEED = 1;
export const FLOWER = 2;

/** A game in progress, as seen by those who look ahead. A set of winds has a bit for each. */
export interface Meadow {
  readonly grid: Grid;
  /** For each square and wind, the squares from there to the edge. */
  readonly rays: readonly (readonly (readonly number[])[])[];
  readonly plantsOnSeeds: boolean;
  readonly toMove: Player;
  readonly windsLeft: number;
  readonly flowersLeft: number;
  content(cell: number): number;
  mayPlant(cell: number): boolean;
  /** The winds left that would carry a seed to this square from the flowers so far. */
  windsTo(cell: number): number;
  gust(wind: number): Move;
}

export const raysOf = perGrid((grid) =>
  grid.cells.map((cell) => COMPASS.map((way) => grid.ray(cell, way))),
);

/** For each two squares, the wind that blows from the first to the second, as a set of one or none. */
export const bearingsOf = perGrid((grid) =>
  raysOf(grid).map((rays) => {
    const bearings = new Uint8Array(grid.count);
    rays.forEach((ray, wind) => ray.forEach((cell) => (bearings[cell] = 1 << wind)));
    return bearings;
  }),
);

export const opposite = (wind: number): number => (wind + WINDS / 2) % WINDS;

export const hasTwoOrMore = (set: number): boolean => (set & (set - 1)) !== 0;

/** Only one wind can be skipped, so a square that two would seed is as good as full. */
export function isInDoubt(meadow: Meadow, cell: number): boolean {
  return meadow.content(cell) === BARE && !hasTwoOrMore(meadow.windsTo(cell));
}

/** The winds left that could seed a square, wherever the other flowers go. */
export function possibleWinds(meadow: Meadow, cell: number): number {
  let winds = meadow.windsTo(cell);
  if (meadow.flowersLeft === 0) return winds;
  for (let wind = 0; wind < WINDS; wind++) {
    if (!(meadow.windsLeft & (1 << wind))) continue;
    for (const upwind of meadow.rays[cell][opposite(wind)]) {
      if (meadow.mayPlant(upwind)) winds |= 1 << wind;
    }
  }
  return winds;
}
