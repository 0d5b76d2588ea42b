import type { Size } from '../../boards/grid.ts';
import { RULED } from '../../boards/ink.ts';
import { legalMoves } from '../../engine/play.ts';
import { TWO_PLAYERS, type Move } from '../../engine/state.ts';
import type { Point } from '../../scene/geometry.ts';
import { crossMark } from '../kit/marks.ts';
import { circled } from '../kit/pencil.ts';
import { markedSquares } from '../kit/squares.ts';
import type { WarmUps } from '../warm-ups.ts';
import { knight } from './piece.ts';
import type { Knights } from './rules.ts';

const hasNoCapture = ({ places }: Knights, jumps: readonly Move[]): boolean =>
  !jumps.includes(places[2]);

/** Being trapped also loses, but to see that coming is to look ahead. */
const onlyCaptureLoses = (state: Knights, safe: readonly Move[]): boolean =>
  legalMoves(state).every(
    (jump) => safe.includes(jump) || state.neighbors[state.places[2]].includes(jump),
  );

export const warmUps: WarmUps<Knights, { size: Size }> = {
  age: 7,
  drills: {
    easy: {
      task: 'legal-moves',
      boards: [{ size: '4x4' }, { size: '4x3' }],
      answers: [1, 2],
      suits: hasNoCapture,
    },
    medium: {
      task: 'legal-moves',
      boards: [{ size: '5x5' }, { size: '5x4' }],
      answers: [3, 5],
      suits: hasNoCapture,
    },
    hard: {
      task: 'safe-moves',
      boards: [{ size: '5x5' }, { size: '4x4' }],
      answers: [1, 3],
      choices: [2, 5],
      suits: onlyCaptureLoses,
    },
  },
  picture: (state, labeled) =>
    markedSquares(state.grid, labeled, (square, at) => {
      const player = TWO_PLAYERS.find((each) => each === state.squares.get(square));
      if (player) return knight(player, at);
      return state.isFree(square) ? [] : crossMark(at, 0.3, RULED);
    }),
  mark({ grid, places, toMove }, square) {
    const [from, to] = [grid.point(places[toMove]), grid.point(square)];
    const bend: Point = Math.abs(to[0] - from[0]) === 2 ? [to[0], from[1]] : [from[0], to[1]];
    return { ...circled(to), way: [from, bend, to] };
  },
  nearMisses: (state) =>
    state.neighbors[state.places[state.toMove]].filter((square) => !state.isFree(square)),
};
