import { COMPASS } from '../../boards/grid.ts';
import type { Grid } from '../../boards/grid.ts';
import type { Move, Player } from '../../engine/state.ts';

export const DANDELION: Player = 1;
export const WIND: Player = 2;

/** One wind is never blown. */
export const ROUNDS = COMPASS.length - 1;

// What a square holds.
export const BARE = 0;
export const SEED = 1;
export const FLOWER = 2;

/** A game in progress, as seen by those who look ahead. A set of winds has a bit for each. */
export interface Field {
  readonly grid: Grid;
  /** For each square and wind, the squares from there to the edge. */
  readonly rays: readonly (readonly (readonly number[])[])[];
  readonly toMove: Player;
  readonly windsLeft: number;
  readonly flowersLeft: number;
  content(cell: number): number;
  mayPlant(cell: number): boolean;
  /** The winds left that would carry a seed to this square from the flowers so far. */
  windsTo(cell: number): number;
  gust(wind: number): Move;
}

export const opposite = (wind: number): number => (wind + COMPASS.length / 2) % COMPASS.length;

const hasTwoOrMore = (winds: number): boolean => (winds & (winds - 1)) !== 0;

/** Only one wind can be skipped, so a square that two would seed is as good as full. */
export function isInDoubt(field: Field, cell: number): boolean {
  return field.content(cell) === BARE && !hasTwoOrMore(field.windsTo(cell));
}

/** The winds left that could seed a square, wherever the other flowers go. */
export function possibleWinds(field: Field, cell: number): number {
  let winds = field.windsTo(cell);
  if (field.flowersLeft === 0) return winds;
  for (let wind = 0; wind < COMPASS.length; wind++) {
    if (!(field.windsLeft & (1 << wind))) continue;
    for (const upwind of field.rays[cell][opposite(wind)]) {
      if (field.mayPlant(upwind)) winds |= 1 << wind;
    }
  }
  return winds;
}
