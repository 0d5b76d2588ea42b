import { sortBy } from '../../base/lists.ts';
import type { Size } from '../../boards/grid.ts';
import { legalMoves } from '../../engine/play.ts';
import { add, distance, heading, times } from '../../scene/geometry.ts';
import { circled, drawnThrough } from '../kit/pencil.ts';
import { dotsPassed } from '../kit/segments.ts';
import type { WarmUps } from '../warm-ups.ts';
import type { Lasso } from './rules.ts';

const LOOP = 0.2;

/** A rope between two free dots goes either way, and the two would be drawn as one. */
const areOneWay = ({ segments }: Lasso, ropes: readonly number[]): boolean =>
  ropes.every((rope) => !ropes.includes(segments.between(segments.to(rope), segments.from(rope))));

export const warmUps: WarmUps<Lasso, { size: Size }> = {
  age: 7,
  drills: {
    easy: {
      task: 'legal-moves',
      boards: [{ size: '3x2' }, { size: '4x2' }],
      you: 'either',
      answers: [1, 2],
      suits: areOneWay,
    },
    medium: {
      task: 'legal-moves',
      boards: [{ size: '3x3' }],
      you: 'either',
      answers: [3, 4],
      suits: areOneWay,
    },
    hard: { task: 'one-move', boards: [{ size: '3x3' }], you: 'either', choices: [3, 7] },
  },
  mark({ segments }, rope) {
    const [from, to] = segments.ends(rope);
    const drawn = drawnThrough([from, add(to, times(heading(to, from), LOOP))]);
    return { ...drawn, shapes: [...drawn.shapes, ...circled(to, LOOP).shapes] };
  },
  nearMisses(state) {
    const { grid, segments } = state;
    const legal = legalMoves(state);
    const ropes = grid.cells
      .filter((to) => state.isUnused(to))
      .flatMap((to) =>
        grid.cells
          .filter((from) => from !== to && dotsPassed(grid, from, to).length === 0)
          .map((from) => segments.between(from, to)),
      );
    return sortBy(
      ropes.filter((rope) => !legal.includes(rope)),
      (rope) => distance(...segments.ends(rope)),
    );
  },
};
