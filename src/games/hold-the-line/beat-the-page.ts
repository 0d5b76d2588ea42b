import type { Size } from '../../boards/grid.ts';
import { dotsPicture } from '../../boards/grid-pictures.ts';
import { GUIDE } from '../../boards/ink.ts';
import { legalMoves } from '../../engine/play.ts';
import { add, distance, heading, times } from '../../scene/geometry.ts';
import { line } from '../../scene/shapes.ts';
import type { Paneling } from '../beat-the-page.ts';
import { view } from './drawing.ts';
import type { HoldTheLine } from './rules.ts';

/** How far short of a dot a number may stand, where both ends of the line can reach that dot. */
const SHORT_OF_DOT = [0.4, 0.55, 0.85];

export const paneling: Paneling<HoldTheLine, { size: Size }> = {
  options: (level, random) => ({
    size: random.pick<Size>(level === 'hard' ? ['4x4'] : ['4x4', '5x4']),
  }),
  /** On the dot where the piece stops, unless the other end of the line can get there too. */
  spot(state, stretch) {
    const { segments } = state;
    const [from, to] = segments.ends(stretch);
    const isShared = legalMoves(state).some(
      (other) => other !== stretch && segments.to(other) === segments.to(stretch),
    );
    const [at, ...orElse] = (isShared ? SHORT_OF_DOT : [0])
      .filter((short) => short < distance(from, to) - 0.4)
      .map((short) => add(to, times(heading(to, from), short)));
    return { at, orElse, sign: [line([from, to], GUIDE)] };
  },
  numberSize: 0.36,
  depth: { hard: { decisions: 3 } },
  picture: (state) => ({
    ...view.picture(state, false),
    box: dotsPicture(state.grid, false, 0.3).box,
  }),
};
