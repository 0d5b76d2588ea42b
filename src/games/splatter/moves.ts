import type { Move } from '../../engine/state.ts';

/** A drip fills one square, and a splat the eight around it as well. */
export const drip = (cell: number): Move => 2 * cell;
export const splat = (cell: number): Move => 2 * cell + 1;
export const isSplat = (move: Move): boolean => (move & 1) === 1;
export const cellOf = (move: Move): number => move >> 1;
