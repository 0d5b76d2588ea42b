import { phrase, type Phrase } from '../../base/phrase.ts';
import { add, heading, times, type Box } from '../../scene/geometry.ts';
import { overlay } from '../../scene/picture.ts';
import type { Shape, Stroke } from '../../scene/scene.ts';
import { arrow, line, rectangle } from '../../scene/shapes.ts';
import type { View } from '../game.ts';
import { tag } from '../kit/annotations.ts';
import { crossMark, hueOf, ringMark } from '../kit/marks.ts';
import { markedSquares, xOrO } from '../kit/squares.ts';
import { boxAround, dashedFrame, symbolTrace } from '../kit/xo-drawing.ts';
import { describeSymbols } from '../kit/xo-text.ts';
import { ANYWHERE, BOARD_OF, BOARDS, GRID, SQUARES_OF } from './layout.ts';
import type { UltimateTicTacToe } from './rules.ts';
import { BOARD_NAMES } from './text.ts';

const BORDER: Stroke = { width: 3.6 };
const BIG_MARK: Stroke = { width: 7 };

const nameBoard = (board: number): Phrase => phrase(`board-${BOARD_NAMES[board]}`);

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

/** A square that the loser may pick, and one that does not lose at once. */
export const choiceMark = (cell: number): Shape[] => tag('?', GRID.point(cell), 'theirs');
export const escapeMark = (cell: number): Shape[] => tag('!', GRID.point(cell), 'yours');

/** An arrow from a square to one in the board where it leads. White beneath parts it from the marks. */
export function sending(cell: number, target: number): Shape[] {
  if (BOARD_OF[cell] === BOARD_OF[target]) return [];
  const [from, to] = [GRID.point(cell), GRID.point(target)];
  const inset = times(heading(from, to), 0.4);
  const [tail, tip] = [add(from, inset), add(to, times(inset, -1))];
  return [
    line([tail, tip], { width: 3.6, ink: 'white' }),
    ...arrow(tail, tip, { width: 1.4 }, 0.45),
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
