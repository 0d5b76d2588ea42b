import { demand } from '../../base/errors.ts';
import { range, sum } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { after } from '../../engine/play.ts';
import { rivalOf, signOf, type Player } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import { placesIdentity } from '../kit/identity.ts';
import { nextNumber } from './drawing.ts';
import type { BlackHole } from './rules.ts';

const emptyAround = (state: BlackHole, circle: number): number[] =>
  state.pyramid.neighbors[circle].filter((next) => state.turns.get(next) === 0);

/** With more empty circles than this, sorting good holes from bad is no longer a glance. */
const FEW_CIRCLES = 4;

/**
 * The circles that win for `player` as the black hole, if the player has the turns to fill all the
 * others. A circle counts only if it wins even with the player's later numbers beside it.
 */
function sureHoles(state: BlackHole, player: Player): number[] | undefined {
  const empty = state.emptyCircles();
  if (empty.length > FEW_CIRCLES) return undefined;
  const toCome = range(empty.length - 1)
    .map((later) => state.turnsTaken + later + 1)
    .filter((turn) => state.writerOn(turn) === player)
    .map((turn) => state.numberOn(turn));
  const good = empty.filter((circle) => {
    const atWorst = sum(toCome.toReversed().slice(0, emptyAround(state, circle).length));
    return signOf(player) * state.leadAt(circle) > atWorst;
  });
  return empty.length - good.length <= toCome.length ? good : undefined;
}

export const puzzles: Puzzling<BlackHole, { levels: number; players: number }> = {
  options(level, random, { players = 2 }) {
    demand(
      players === 2,
      'puzzles are proved by the solver, which plays games for two players only',
    );
    return { levels: level === 'easy' ? 5 : random.pick([5, 6]) };
  },
  proofSizes: { easy: 4, medium: 21, hard: 150 },

  /** A beginner fills the circle that would be the worst black hole, and keeps away from others. */
  appeal(state, circle) {
    const danger = -signOf(state.toMove) * state.leadAt(circle);
    return (danger - 0.5 * emptyAround(state, circle).length) / 6;
  },

  isWon: (state, player) => sureHoles(state, player) !== undefined,

  identity: (state) =>
    placesIdentity(state.pyramid.symmetries(), (circle) => state.turns.get(circle)),

  endings: [gameOver],
  tactics: [],
  explain({ state, answer, line }) {
    const { pyramid, toMove: you } = state;
    const sumsAt = (circle: number): { yours: number; theirs: number } => {
      const sums = state.sumsAround(circle);
      return { yours: sums[you - 1], theirs: sums[rivalOf(you) - 1] };
    };
    const hole = after(state, line, () => pyramid.name(state.hole()));
    const values = { name: pyramid.name(answer), number: nextNumber(state), hole };
    const touched = emptyAround(state, answer).map((circle) => pyramid.name(circle));
    const sure = after(state, [answer], () => sureHoles(state, you));
    if (sure && sure.length > 1) {
      return phrase('good-holes', { ...values, good: sure.map((circle) => pyramid.name(circle)) });
    }
    const here = sumsAt(answer);
    if (here.yours > here.theirs) {
      const isWorse = (circle: number): boolean =>
        signOf(you) * (state.leadAt(circle) - state.leadAt(answer)) < 0;
      const worse = state
        .emptyCircles()
        .filter(isWorse)
        .map((circle) => pyramid.name(circle));
      return phrase('plug', { ...values, ...here, worse, worseCount: worse.length });
    }
    if (touched.length === 0) return phrase('hide', values);
    if (!touched.includes(hole)) return phrase('keep-away', { ...values, touched });
    return phrase('afford', { ...values, ...after(state, line, () => sumsAt(state.hole())) });
  },
};
