import { circled, ownedStar } from '../kit/pencil.ts';
import type { WarmUps } from '../warm-ups.ts';
import type { BlackHole } from './rules.ts';

const BOARDS = [{ levels: 5 }];

/** Whether both players have something to add around a hole, and neither has much. */
const hasSumsUpTo = (state: BlackHole, hole: number, most: number): boolean =>
  state.sumsAround(hole).every((total) => total > 0 && total <= most);

const isInCorner = (state: BlackHole): boolean =>
  state.pyramid.neighbors[state.hole()].length === 2;

export const warmUps: WarmUps<BlackHole, { levels: number }> = {
  age: 6,
  drills: {
    easy: {
      task: 'who-won',
      boards: BOARDS,
      suits: (state) => isInCorner(state) && hasSumsUpTo(state, state.hole(), 10),
    },
    medium: {
      task: 'who-won',
      boards: BOARDS,
      suits: (state) => !isInCorner(state) && hasSumsUpTo(state, state.hole(), 10),
    },
    hard: {
      task: 'one-move',
      boards: BOARDS,
      you: 2,
      choices: [2, 2],
      // Where the two touch, the number that is not yet written would be part of a sum.
      suits(state) {
        const [one, other] = state.emptyCircles();
        return (
          !state.pyramid.neighbors[one].includes(other) &&
          [one, other].every((hole) => hasSumsUpTo(state, hole, 12))
        );
      },
    },
  },
  token: ownedStar,
  mark: ({ pyramid }, circle) => circled(pyramid.point(circle), 0.28),
  decider(state, player) {
    const own = state.pyramid.neighbors[state.hole()].filter(
      (circle) => state.writerOn(state.turns.get(circle)) === player,
    );
    return own.length === 1 ? state.pyramid.point(own[0]) : undefined;
  },
};
