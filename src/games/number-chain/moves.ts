import type { Move } from '../../engine/state.ts';

/** More than the highest number on any board. */
const NUMBERS = 256;

export const moveOf = (cell: number, number: number): Move => cell * NUMBERS + number;
export const cellOf = (move: Move): number => Math.floor(move / NUMBERS);
export const numberIn = (move: Move): number => move % NUMBERS;
