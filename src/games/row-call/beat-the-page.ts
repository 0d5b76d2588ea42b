import { phrase } from '../../base/phrase.ts';
import type { Size } from '../../boards/grid.ts';
import { add } from '../../scene/geometry.ts';
import { NUMBER_SIZE, type Paneling } from '../beat-the-page.ts';
import { boxAround, dashedFrame, symbolsPicture, symbolTrace } from '../kit/xo-drawing.ts';
import { NO_CALL, type RowCall } from './rules.ts';
import { partsOfCall } from './text.ts';

export const paneling: Paneling<RowCall, { size: Size }> = {
  options: (_level, random) => ({ size: random.pick<Size>(['3x3', '4x3']) }),
  /** A call's number is after its row, or under its column. */
  spot(state, move) {
    if (!state.isCall(move)) return { at: state.grid.point(move) };
    const last = state.grid.point(Math.max(...state.squaresOf(move)));
    return { at: add(last, partsOfCall(state, move).way === 'row' ? [1.05, 0] : [0, 0.95]) };
  },
  numberSize: 0.9 * NUMBER_SIZE.alone,
  depth: {
    easy: { decisions: 1 },
    medium: { decisions: 2, traps: 0 },
    hard: { decisions: 3, traps: 0 },
  },
  picture(state) {
    const { box, shapes } = symbolsPicture(state.board, false);
    const called = state.called === NO_CALL ? [] : state.squaresOf(state.called);
    return {
      box: { ...box, width: box.width + 0.95, height: box.height + 0.75 },
      shapes: [...shapes, ...(called.length > 0 ? dashedFrame(boxAround(state.grid, called)) : [])],
      spaces: [],
    };
  },
  /** A call has its dashed frame already. */
  focus: (state, move) =>
    state.isCall(move) ? [] : symbolTrace(state.grid, move, state.caller).focus,
  note: (state) =>
    phrase(state.called === NO_CALL ? 'beat-the-page-call' : 'beat-the-page-put-caption'),
};
