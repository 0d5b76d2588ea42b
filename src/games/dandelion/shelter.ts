import { BARE, isInDoubt, opposite } from './meadow.ts';
import type { Dandelion } from './rules.ts';
import { windsIn } from './text.ts';

/** An empty square that stays so unless a flower is planted in it, or in one of its `sources`. */
export interface Shelter {
  readonly cell: number;
  readonly sources: readonly number[];
}

export const bareSquares = (state: Dandelion): number[] =>
  state.grid.cells.filter((cell) => state.content(cell) === BARE);

export const squaresInDoubt = (state: Dandelion): number[] =>
  state.grid.cells.filter((cell) => isInDoubt(state, cell));

/** The squares from which a wind blows to this one, the nearest first. */
export const upwind = (state: Dandelion, cell: number, wind: number): readonly number[] =>
  state.rays[cell][opposite(wind)];

function shelterFrom(state: Dandelion, cell: number, winds: number): Shelter {
  const behind = windsIn(winds).flatMap((wind) => upwind(state, cell, wind));
  return { cell, sources: behind.filter((source) => state.mayPlant(source)) };
}

/** The empty squares that no flower seeds yet, if the wind `skipped` is never blown. */
export function sheltersWithout(state: Dandelion, skipped: number): Shelter[] {
  const winds = state.windsLeft & ~(1 << skipped);
  return bareSquares(state)
    .filter((cell) => (state.windsTo(cell) & winds) === 0)
    .map((cell) => shelterFrom(state, cell, winds));
}

/** With two winds left, the last flower must add the one that is missing. It cannot add both. */
export const lastShelters = (state: Dandelion): Shelter[] =>
  squaresInDoubt(state).map((cell) => {
    const reaching = state.windsTo(cell);
    return shelterFrom(state, cell, reaching === 0 ? 0 : state.windsLeft & ~reaching);
  });

/** Each way to pick `count` shelters so that no flower could help two of them. */
export function farApart(shelters: readonly Shelter[], count: number): Shelter[][] {
  if (count === 0) return [[]];
  return shelters.flatMap((first, index) => {
    const isTaken = (cell: number): boolean => cell === first.cell || first.sources.includes(cell);
    const rest = shelters
      .slice(index + 1)
      .filter(({ cell, sources }) => !isTaken(cell) && !sources.some(isTaken));
    return farApart(rest, count - 1).map((others) => [first, ...others]);
  });
}
