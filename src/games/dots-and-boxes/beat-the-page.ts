import type { Size } from '../../boards/grid.ts';
import { dotsPicture } from '../../boards/grid-pictures.ts';
import { mix } from '../../scene/geometry.ts';
import type { Paneling } from '../beat-the-page.ts';
import { endsOf, view } from './drawing.ts';
import type { DotsAndBoxes } from './rules.ts';

export const paneling: Paneling<DotsAndBoxes, { boxes: Size }> = {
  options: (_level, random) => ({
    boxes: random.pick<Size>(['3x2', '3x2', '4x2', '3x3']),
  }),
  spot: (state, line) => ({ at: mix(...endsOf(state, line), 0.5) }),
  numberSize: 0.38,
  depth: { medium: { decisions: 2, traps: 0 }, hard: { decisions: 2, traps: 0 } },
  picture: (state) => ({
    ...view.picture(state, false),
    box: dotsPicture(state.lines.dots, false, 0.3).box,
  }),
};
