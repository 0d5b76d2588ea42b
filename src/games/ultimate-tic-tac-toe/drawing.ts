import { phrase, type Phrase } from '../../base/phrase.ts';
import type { Box } from '../../scene/geometry.ts';
import { overlay } from '../../scene/picture.ts';
import type { Shape, Stroke } from '../../scene/scene.ts';
import { rectangle } from '../../scene/shapes.ts';
import type { View } from '../game.ts';
import { crossMark, hueOf, ringMark } from '../kit/marks.ts';
import { markedSquares, xOrO } from '../kit/squares.ts';
import { boxAround, dashedFrame, symbolTrace } from '../kit/xo-drawing.ts';
import { describeSymbols } from '../kit/xo-text.ts';
import { ANYWHERE, BOARDS, GRID, SQUARES_OF } from './layout.ts';
import type { UltimateTicTacToe } from './rules.ts';
import { BOARD_NAMES } from './text.ts';

const BORDER: Stroke = { width: 3.6 };
const BIG_MARK: Stroke = { width: 7 };

export const nameBoard = (board: number): Phrase => phrase(`board-${BOARD_NAMES[board]}`);

const boxOf = (board: number): Box => boxAround(GRID, SQUARES_OF[board]);

/** The winner's symbol covers a small board, so that none of its squares looks playable. */
function cover(board: number, symbol: number): Shape[] {
  if (symbol === 0) return [];
  const center = GRID.point(SQUARES_OF[board][4]);
  return [
    rectangle(boxOf(board), { fill: 'white' }),
    ...(symbol === 1
      ? crossMark(center, 0.95, { ...BIG_MARK, hue: hueOf(1) })
      : ringMark(center, 1, { ...BIG_MARK, hue: hueOf(2) })),
  ];
}

export const view: View<UltimateTicTacToe> = {
  picture(state, labeled) {
    const { small, big, sentTo } = state;
    const squares = markedSquares(GRID, labeled, (cell, at) => xOrO(small.marks.get(cell), at));
    return overlay(squares, [
      ...BOARDS.flatMap((board) => cover(board, big.marks.get(board))),
      ...BOARDS.map((board) => rectangle(boxOf(board), { stroke: BORDER })),
      ...(sentTo === ANYWHERE || state.isOver() ? [] : dashedFrame(boxOf(sentTo))),
    ]);
  },
  trace: ({ toMove }, cell) => symbolTrace(GRID, cell, toMove),
  describe(state) {
    const [one, two] = [1, 2].map((symbol) =>
      BOARDS.filter((board) => state.big.marks.get(board) === symbol).map(nameBoard),
    );
    return phrase('alt', { squares: describeSymbols(state.small), one, two });
  },
  status: ({ sentTo }) => [
    sentTo === ANYWHERE ? phrase('play-anywhere') : phrase('play-in', { board: nameBoard(sentTo) }),
  ],
};
