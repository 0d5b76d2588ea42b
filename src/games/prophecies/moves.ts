import type { Move } from '../../engine/state.ts';

/** More than the highest number on any board. */
export const CHOICES = 16;

/** `number` is 0 for an X. */
export const moveOf = (cell: number, number: number): Move => cell * CHOICES + number;
export const cellOf = (move: Move): number => Math.floor(move / CHOICES);
export const numberIn = (move: Move): number => move % CHOICES;
