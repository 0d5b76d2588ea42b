import { maxBy, range, sum } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { after, legalMoves } from '../../engine/play.ts';
import { rivalOf, signOf, TWO_PLAYERS, type Player } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import type { Level } from '../ideas.ts';
import { marksIdentity } from '../kit/identity.ts';
import { FOR_OWN_LINE, FOR_RIVALS_LINE, type Crossed } from './rules.ts';

const DOTS: Record<Level, readonly number[]> = { easy: [3, 3, 4], medium: [3, 4], hard: [4] };

const unusedDots = (state: Crossed): number[] =>
  state.square.dots.filter((dot) => !state.isUsed(dot));

/** The most that one line would score for `player` now. */
const bestWorth = (state: Crossed, player: Player): number =>
  Math.max(0, ...legalMoves(state).map((line) => state.worth(line, player)));

/** No less than `player` can still score: as if each line were the best and crossed every new one. */
function mostToCome(state: Crossed, player: Player): number {
  const linesLeft = Math.floor(unusedDots(state).length / 2);
  const isOwn = range(linesLeft).map((turn) => (turn % 2 === 0) === (state.toMove === player));
  const forNewLines = (turn: number): number =>
    sum(isOwn.slice(0, turn).map((own) => (own ? FOR_OWN_LINE : FOR_RIVALS_LINE)));
  const best = bestWorth(state, player);
  return sum(isOwn.map((own, turn) => (own ? best + forNewLines(turn) : 0)));
}

export const puzzles: Puzzling<Crossed, { dots: number }> = {
  options: (level, random) => ({ dots: random.pick(DOTS[level]) }),
  fewestPlayed: 3,
  proofSizes: { easy: 4, medium: 9, hard: 24 },
  hardTurns: 2,

  /** A beginner takes the most points. */
  appeal: (state, line) => 0.6 * state.worth(line, state.toMove),

  isWon: (state, player) => signOf(player) * state.banked() > mostToCome(state, rivalOf(player)),

  identity(state) {
    const marks = TWO_PLAYERS.flatMap((kind) =>
      state.linesOf(kind).map((line) => ({ kind, places: state.segments.dots(line) })),
    );
    return marksIdentity(state.square.symmetries(), marks);
  },

  endings: [gameOver],
  tactics: [],
  explain({ state, answer, line }) {
    const { square, segments, toMove: you } = state;
    const rival = rivalOf(you);
    const crossings = (player: Player): number =>
      state.linesOf(player).filter((other) => segments.cross(answer, other)).length;
    const points = state.worth(answer, you);
    const reply = after(state, [answer], () => bestWorth(state, rival));
    const values = {
      gain: phrase('gain', { points, own: crossings(you), others: crossings(rival) }),
      reply,
    };

    const spare = after(state, line, () => unusedDots(state)).map((dot) => square.name(dot));
    // With every dot used, the rival would have drawn the last line.
    if (spare.length % 4 === 2 && line.length % 2 === 1)
      return phrase('strand', { ...values, spare });

    const threat = maxBy(legalMoves(state), (each) => state.worth(each, rival));
    const threatened = state.worth(threat, rival);
    const taken = segments.dots(threat).find((dot) => segments.dots(answer).includes(dot));
    const isGreedy = points === bestWorth(state, you);
    if (!isGreedy && reply < threatened && taken !== undefined) {
      const block = { dot: square.name(taken), threat: segments.name(threat), threatened };
      return phrase('block', { ...values, ...block });
    }

    const next = line.at(2);
    if (next !== undefined && segments.cross(answer, next)) {
      const later = after(state, line.slice(0, 2), () => state.worth(next, you));
      return phrase('set-up', { ...values, next: segments.name(next), later });
    }
    if (isGreedy) return phrase('top-score', values);
    const greedy = maxBy(legalMoves(state), (each) => state.worth(each, you));
    return phrase('patience', {
      ...values,
      greedy: segments.name(greedy),
      most: state.worth(greedy, you),
    });
  },
};
