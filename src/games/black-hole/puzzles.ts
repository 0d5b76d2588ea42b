import { demand } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import { after } from '../../engine/play.ts';
import { rivalOf, signOf } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { placesIdentity } from '../kit/identity.ts';
import { nextNumber } from './drawing.ts';
import type { BlackHole } from './rules.ts';

const emptyAround = (state: BlackHole, circle: number): number[] =>
  state.pyramid.neighbors[circle].filter((next) => state.turns.get(next) === 0);

export const puzzles: Puzzling<BlackHole, { levels: number; players: number }> = {
  options(level, random, { players = 2 }) {
    demand(
      players === 2,
      'puzzles are proved by the solver, which plays games for two players only',
    );
    return { levels: level === 'easy' ? 5 : random.pick([5, 6]) };
  },
  proofSizes: { easy: 13, medium: 21, hard: 150 },

  /** A beginner fills the circle that would be the worst black hole, and keeps away from others. */
  appeal(state, circle) {
    const danger = -signOf(state.toMove) * state.leadAt(circle);
    return (danger - 0.5 * emptyAround(state, circle).length) / 6;
  },

  identity: (state) =>
    placesIdentity(state.pyramid.symmetries(), (circle) => state.turns.get(circle)),

  explain({ state, answer, line }) {
    const { pyramid, toMove: you } = state;
    const sumsAt = (circle: number): { yours: number; theirs: number } => {
      const sums = state.sumsAround(circle);
      return { yours: sums[you - 1], theirs: sums[rivalOf(you) - 1] };
    };
    const hole = after(state, line, () => pyramid.name(state.hole()));
    const values = { name: pyramid.name(answer), number: nextNumber(state), hole };
    const touched = emptyAround(state, answer).map((circle) => pyramid.name(circle));
    const here = sumsAt(answer);
    if (here.yours > here.theirs) return phrase('plug', { ...values, ...here });
    if (touched.length === 0) return phrase('hide', values);
    if (!touched.includes(hole)) return phrase('keep-away', { ...values, touched });
    return phrase('afford', { ...values, ...after(state, line, () => sumsAt(state.hole())) });
  },
};
