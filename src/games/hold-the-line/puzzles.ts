import { phrase, type Phrase } from '../../base/phrase.ts';
import type { Size } from '../../boards/grid.ts';
import { after, legalMoves, losesAtOnce } from '../../engine/play.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import type { Level } from '../ideas.ts';
import { marksIdentity } from '../kit/identity.ts';
import { dotsPassed } from '../kit/segments.ts';
import type { HoldTheLine } from './rules.ts';

const SIZES: Record<Level, readonly Size[]> = {
  easy: ['4x4', '5x4'],
  medium: ['4x4', '5x4'],
  hard: ['4x4', '5x4', '5x5'],
};

/** A key names this many of the rival's choices at most. */
const FEW_CHOICES = 3;

/** The unused dots that are not walled off from all of `ends`, in reading order. */
function dotsInReach(state: HoldTheLine, ends: readonly number[]): number[] {
  const reached = new Set(ends);
  for (const dot of reached) for (const next of state.openAround(dot)) reached.add(next);
  return state.grid.cells.filter((dot) => reached.has(dot) && !state.isUsed(dot));
}

/** What the rival, who is to move, can still do with the dots that are `left`. */
function whatIsLeft(state: HoldTheLine, left: readonly number[]): Phrase {
  const safe = legalMoves(state).filter((stretch) => !losesAtOnce(state, stretch));
  if (safe.length === 0)
    return phrase('no-safe', { left: state.grid.names(left), count: left.length });
  if (safe.length > FEW_CHOICES) return phrase('many-safe', { count: left.length });
  const choices = safe.map((stretch) => state.segments.fromTo(stretch));
  return phrase('few-safe', { choices, count: safe.length });
}

export const puzzles: Puzzling<HoldTheLine, { size: Size }> = {
  options: (level, random) => ({ size: random.pick(SIZES[level]) }),
  fewestPlayed: 3,
  proofSizes: { easy: 5, medium: 14, hard: 50 },

  /** A beginner likes to leave the rival few choices. */
  appeal: (state, stretch) => after(state, [stretch], () => -legalMoves(state).length / 6),

  /** By single steps, since the picture does not show where a straight run was paused. */
  identity({ grid, segments, stretches }) {
    const steps = stretches.toArray().flatMap((stretch) => {
      const [from, to] = segments.dots(stretch);
      const dots = [from, ...dotsPassed(grid, from, to), to];
      return dots.slice(1).map((dot, index) => ({ kind: 'step', places: [dots[index], dot] }));
    });
    return marksIdentity(grid.symmetries(), steps);
  },

  endings: [gameOver],
  tactics: [],
  explain({ state, answer }) {
    if (!state.hasBegun) return undefined;
    const before = dotsInReach(state, state.endDots());
    const couldBothGrow = state.endDots().every((end) => state.canGrow(end));
    return after(state, [answer], () => {
      const ends = state.endDots();
      const left = dotsInReach(state, ends);
      const rest = whatIsLeft(state, left);
      const lost = before.filter((dot) => !state.isUsed(dot) && !left.includes(dot));
      if (lost.length > 0) return phrase('wall', { lost: state.grid.names(lost), rest });

      const stuck = ends.filter((end) => !state.canGrow(end));
      if (couldBothGrow && stuck.length > 0) {
        return phrase('dead-end', { stuck: state.grid.names(stuck), rest });
      }
      const [one, other] = ends.map((end) => dotsInReach(state, [end]));
      if (stuck.length === 0 && one.length + other.length === left.length) {
        return phrase('apart', {
          one: state.grid.names(one),
          other: state.grid.names(other),
          rest,
        });
      }
      const taken = before.filter((dot) => state.isUsed(dot));
      return phrase('measure', { taken: state.grid.names(taken), rest });
    });
  },
};
