import { phrase } from '../../base/phrase.ts';
import type { Size } from '../../boards/grid.ts';
import { label } from '../../scene/shapes.ts';
import { halfOfSquare, NUMBER_SIZE, type Paneling } from '../beat-the-page.ts';
import type { Sos } from './rules.ts';
import { cellOf, letterOf } from './runs.ts';
import { LETTERS } from './text.ts';

export const paneling: Paneling<Sos, { size: Size }> = {
  options: (_level, random) => ({ size: random.pick<Size>(['4x3', '4x4']) }),
  spot(state, move) {
    const letter = LETTERS[letterOf(move)];
    return halfOfSquare(state.grid.point(cellOf(move)), letter === 'S', (at) => [
      label(letter, at, NUMBER_SIZE.shared),
    ]);
  },
  numberSize: NUMBER_SIZE.shared,
  depth: { easy: { decisions: 1 }, medium: { decisions: 2, traps: 0 }, hard: { decisions: 3 } },
  note(state) {
    const [one, two] = state.scores();
    return state.scored ? phrase('beat-the-page-points', { one, two }) : undefined;
  },
};
