import { phrase } from '../../base/phrase.ts';
import { add } from '../../scene/geometry.ts';
import { NUMBER_SIZE, type Paneling } from '../beat-the-page.ts';
import type { Size } from '../../boards/grid.ts';
import { RULED } from '../../boards/ink.ts';
import { TWO_PLAYERS } from '../../engine/state.ts';
import { crossMark, squareTrace } from '../kit/marks.ts';
import { markedSquares } from '../kit/squares.ts';
import { knight } from './piece.ts';
import type { Knights } from './rules.ts';

export const paneling: Paneling<Knights, { size: Size }> = {
  options: (level, random) => ({
    size: random.pick<Size>(
      level === 'easy' ? ['5x4', '5x5'] : ['5x5', '6x4', '6x5', '6x6', '7x4'],
    ),
  }),
  /** A capture's number leaves the head of the knight in sight. */
  spot: ({ grid, places }, square) => ({
    at: add(grid.point(square), [0, places.includes(square) ? 0.3 : 0]),
  }),
  numberSize: NUMBER_SIZE.alone,
  picture: (state) =>
    markedSquares(state.grid, false, (square, at) => {
      const player = TWO_PLAYERS.find((each) => each === state.squares.get(square));
      if (player) return knight(player, at);
      return state.isFree(square) ? [] : crossMark(at, 0.3, RULED);
    }),
  /** Without the arrow of the jump, which would run through numbers and crosses. */
  focus: ({ grid }, square) => squareTrace(grid.point(square), []).focus,
  ending: ({ places, toMove }, child) =>
    places[1] === places[2]
      ? phrase(toMove === child ? 'beat-the-page-captured' : 'beat-the-page-capture')
      : undefined,
};
