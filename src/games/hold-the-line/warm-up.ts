import { sortBy } from '../../base/lists.ts';
import type { Size } from '../../boards/grid.ts';
import { legalMoves } from '../../engine/play.ts';
import type { Move } from '../../engine/state.ts';
import { distance } from '../../scene/geometry.ts';
import { drawnThrough } from '../kit/pencil.ts';
import { dotsPassed } from '../kit/segments.ts';
import type { WarmUps } from '../warm-ups.ts';
import type { HoldTheLine } from './rules.ts';

/** A long stretch would be drawn over the short one that it begins with. */
const areShort = (state: HoldTheLine, stretches: readonly Move[]): boolean =>
  state.hasBegun &&
  stretches.every((each) => dotsPassed(state.grid, ...state.segments.dots(each)).length === 0);

export const warmUps: WarmUps<HoldTheLine, { size: Size }> = {
  age: 5,
  drills: {
    easy: {
      task: 'legal-moves',
      boards: [{ size: '3x3' }],
      you: 'either',
      answers: [1, 2],
      suits: areShort,
    },
    medium: {
      task: 'legal-moves',
      boards: [{ size: '4x4' }],
      you: 'either',
      answers: [3, 4],
      suits: areShort,
    },
    hard: {
      task: 'safe-moves',
      boards: [{ size: '4x3' }, { size: '4x4' }],
      you: 'either',
      answers: [1, 3],
      choices: [3, 4],
      suits: (state) => areShort(state, legalMoves(state)),
    },
  },
  mark: ({ segments }, stretch) => drawnThrough(segments.ends(stretch), 0.6),
  /** From an end to an unused dot that is out of its reach. */
  nearMisses(state) {
    const { grid, segments } = state;
    const legal = legalMoves(state);
    const unused = grid.cells.filter((dot) => !state.isUsed(dot));
    const stretches = state
      .endDots()
      .flatMap((end) => unused.map((dot) => segments.between(end, dot)));
    const overlaps = (each: Move): boolean => dotsPassed(grid, ...segments.dots(each)).length > 0;
    return sortBy(
      stretches.filter((each) => !legal.includes(each) && !overlaps(each)),
      (each) => distance(...segments.ends(each)),
    );
  },
};
