import { demand } from '../../base/errors.ts';
import type { Random } from '../../base/random.ts';
import { after } from '../../engine/play.ts';
import { signOf, type Move } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import type { Level } from '../ideas.ts';
import { networkIdentity, placesIdentity } from '../kit/identity.ts';
import { emptyAround } from './holes.ts';
import { endings, spareHole } from './ideas.ts';
import type { BlackHole } from './rules.ts';

/** Each empty circle is two sums to do. */
const EMPTY_CIRCLES: Record<Level, readonly number[]> = {
  easy: [3, 4],
  medium: [4, 5, 6],
  hard: [5, 6],
};

const FILLINGS_TRIED = 60;

/** Play mostly gives easy puzzles of three circles, so those of four are found by filling at random. */
function composeFourLeft(state: BlackHole, random: Random): Move[] | undefined {
  const isPlainWin = (circle: Move): boolean => {
    const you = state.toMove;
    return after(state, [circle], () => spareHole.see(state, you)?.level === 'easy');
  };
  for (let tried = 0; tried < FILLINGS_TRIED; tried++) {
    const moves = random.shuffled(state.pyramid.circles).slice(4);
    if (after(state, moves, () => state.emptyCircles().filter(isPlainWin).length !== 1)) continue;
    for (const move of moves) state.make(move);
    return moves;
  }
  return undefined;
}

export const puzzles: Puzzling<BlackHole, { levels: number; players: number }> = {
  options(level, random, { players = 2 }) {
    demand(
      players === 2,
      'puzzles are proved by the solver, which plays games for two players only',
    );
    return { levels: level === 'hard' ? random.pick([5, 6]) : 5 };
  },
  proofSizes: { easy: 4, medium: 21, hard: 150 },
  endings,
  tactics: [],
  compose: (state, level, random) =>
    level === 'easy' && random.chance(0.5) ? composeFourLeft(state, random) : undefined,
  suits: (state, level) => EMPTY_CIRCLES[level].includes(state.emptyCircles().length),

  /** A beginner fills the circle that would be the worst black hole, and keeps away from others. */
  appeal(state, circle) {
    const danger = -signOf(state.toMove) * state.leadAt(circle);
    return (danger - 0.5 * emptyAround(state, circle).length) / 6;
  },

  identity: (state) =>
    placesIdentity(state.pyramid.symmetries(), (circle) => state.turns.get(circle)),

  /** All that matters is which empty circles touch, the lead at each, and the numbers to come. */
  essence(state) {
    const empty = state.emptyCircles();
    return networkIdentity(
      empty.map((circle) => `${state.turnsTaken}:${state.leadAt(circle)}`),
      (node) => emptyAround(state, empty[node]).map((circle) => empty.indexOf(circle)),
    );
  },
};
