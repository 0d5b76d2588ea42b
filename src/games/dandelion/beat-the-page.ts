import { range } from '../../base/lists.ts';
import type { Size } from '../../boards/grid.ts';
import { MARK } from '../../boards/ink.ts';
import { add, squareAround, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { arrow, rectangle } from '../../scene/shapes.ts';
import { NUMBER_SIZE, type Paneling } from '../beat-the-page.ts';
import { squareTrace } from '../kit/marks.ts';
import { meadowPicture } from './drawing.ts';
import { WINDS } from './meadow.ts';
import { toward } from './rose.ts';
import type { Dandelion } from './rules.ts';

// A compass rose is too fine for a panel, so the winds that are left stand in a row under the grid.

const UNDER_GRID = { arrow: 0.5, number: 1.17, edge: 1.5 };

const windsOf = ({ windsLeft }: Dandelion): number[] =>
  range(WINDS).filter((wind) => (windsLeft & (1 << wind)) !== 0);

/** The first square's width is kept for the wind that has just blown. */
function placeOf(state: Dandelion, wind: number, under: number): Point {
  const { columns, rows } = state.grid;
  const winds = windsOf(state);
  const step = Math.min(1, (columns - 1) / winds.length);
  return [0.5 + step * (winds.indexOf(wind) + 0.5), rows - 0.5 + under];
}

const windArrow = (at: Point, wind: number): Shape[] =>
  arrow(toward(at, wind, -0.28), toward(at, wind, 0.3), MARK, 0.32);

export const paneling: Paneling<Dandelion, { size: Size }> = {
  options: (_level, random) => ({ size: random.pick<Size>(['4x4', '5x4', '6x4']) }),
  spot(state, move) {
    const wind = state.windOf(move);
    return { at: wind < 0 ? state.grid.point(move) : placeOf(state, wind, UNDER_GRID.number) };
  },
  numberSize: NUMBER_SIZE.alone,
  depth: { hard: { decisions: 2, playing: 7 } },
  picture(state) {
    const { box, shapes } = meadowPicture(state, false);
    const arrows = windsOf(state).flatMap((wind) =>
      windArrow(placeOf(state, wind, UNDER_GRID.arrow), wind),
    );
    return {
      box: { ...box, height: box.height + UNDER_GRID.edge },
      shapes: [...shapes, ...arrows],
      spaces: [],
    };
  },
  focus(state, move) {
    const { grid } = state;
    const wind = state.windOf(move);
    const filled = wind < 0 ? [move] : state.seededBy(wind);
    const frames = filled.flatMap((cell) => squareTrace(grid.point(cell), []).focus);
    if (wind < 0) return frames;
    const at = add(grid.point(grid.at(0, grid.rows - 1)), [0, 1.2]);
    const frame = rectangle(squareAround(at, 0.9), { stroke: { width: 4.2 } });
    return [...frames, frame, ...windArrow(at, wind)];
  },
};
