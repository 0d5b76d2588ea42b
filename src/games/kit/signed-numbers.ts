import { phrase, type Phrase } from '../../base/phrase.ts';
import type { Player } from '../../engine/state.ts';
import type { Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { ownedNumber } from './marks.ts';
import { PLAYER_LETTERS, role } from './words.ts';

/** A number from 1 up and who wrote it, packed to fit one of `Cells`. It is never 0 or 1. */
export type Signed = number;

export const signed = (number: number, writer: Player): Signed => 2 * number + writer - 1;
export const numberOf = (mark: Signed): number => mark >> 1;
export const writerOf = (mark: Signed): Player => (mark & 1 ? 2 : 1);

/** In a diagram, "A3" is player 1's 3 and "B3" is player 2's. */
export const SIGNED_TOKEN = /^[AB][1-9]\d{0,2}$/;
export const SIGNED_LEGEND = "A3 for player 1's 3, B3 for player 2's";

export const writeSigned = (mark: Signed): string =>
  `${PLAYER_LETTERS[writerOf(mark)]}${numberOf(mark)}`;

export const readSigned = (token: string): Signed =>
  signed(Number(token.slice(1)), token.startsWith('A') ? 1 : 2);

export const drawSigned = (mark: Signed, at: Point, ghost = false): Shape[] =>
  ownedNumber(`${numberOf(mark)}`, writerOf(mark), at, ghost);

export const describeSigned = (mark: Signed): Phrase =>
  phrase('alt-number', { number: numberOf(mark), writer: role(writerOf(mark)) });
