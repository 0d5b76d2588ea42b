import { phrase, type Phrase } from '../../base/phrase.ts';
import type { Size } from '../../boards/grid.ts';
import { after, along, legalMoves } from '../../engine/play.ts';
import type { Move } from '../../engine/state.ts';
import { distance } from '../../scene/geometry.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import type { Level } from '../ideas.ts';
import { marksIdentity } from '../kit/identity.ts';
import { ROPES_PER_DOT, type Lasso } from './rules.ts';

const SIZES: Record<Level, readonly Size[]> = {
  easy: ['4x3', '4x4'],
  medium: ['4x3', '4x4'],
  hard: ['4x4'],
};

/** With more ropes left than this, it takes real work to see that none can be spoiled. */
const SEEN_AT_A_GLANCE = 3;

/** The legal ropes that use up two dots at once. */
const doubleRopes = (state: Lasso): Move[] =>
  legalMoves(state).filter((rope) => state.isUnused(state.segments.from(rope)));

/** The unused dots that some rope can still reach. The others are lost for good. */
function dotsInPlay(state: Lasso): number[] {
  const targets = new Set(legalMoves(state).map((rope) => state.segments.to(rope)));
  return state.grid.cells.filter((dot) => targets.has(dot));
}

/**
 * How many ropes are left, if nobody can change that: no rope uses two dots at once, and each dot
 * in play has a rope that the catching of the others cannot spoil.
 */
function fixedRopesLeft(state: Lasso): number | undefined {
  const { segments, started } = state;
  const ropes = legalMoves(state);
  if (ropes.some((rope) => state.isUnused(segments.from(rope)))) return undefined;
  const isSure = (rope: Move): boolean => {
    const from = segments.from(rope);
    const wanted = ropes.filter((other) => segments.from(other) === from).length;
    return (
      started[from] + wanted <= ROPES_PER_DOT && !ropes.some((other) => segments.cross(rope, other))
    );
  };
  const sure = new Set(ropes.filter(isSure).map((rope) => segments.to(rope)));
  return ropes.every((rope) => sure.has(segments.to(rope))) ? sure.size : undefined;
}

/** Counts off the dots that are still in play, along the rest of the key's line. */
function whatIsLeft(state: Lasso, rest: readonly Move[]): Phrase {
  const left = dotsInPlay(state);
  const values = { left: state.grid.names(left), count: left.length };
  if (left.length === 0) return phrase('none-left');
  if (fixedRopesLeft(state) !== undefined) return phrase('even-left', values);
  const isDouble = along(state, rest, (rope) => state.isUnused(state.segments.from(rope)));
  const spare = after(state, rest, () => left.filter((dot) => state.isUnused(dot)));
  return phrase('some-left', {
    ...values,
    ropes: rest.length,
    doubles: isDouble.filter(Boolean).length,
    spare: state.grid.names(spare),
    spareCount: spare.length,
  });
}

export const puzzles: Puzzling<Lasso, { size: Size }> = {
  options: (level, random) => ({ size: random.pick(SIZES[level]) }),
  fewestPlayed: 4,
  proofSizes: { easy: 3, medium: 16, hard: 80 },

  /** A beginner goes on from a used dot, all the more to finish it, and throws about two dots far. */
  appeal(state, rope) {
    const from = state.segments.from(rope);
    const length = distance(...state.segments.ends(rope));
    return Number(!state.isUnused(from)) + state.started[from] - Math.abs(length - 2);
  },

  isWon(state, player) {
    const left = fixedRopesLeft(state);
    return (
      left !== undefined &&
      left <= SEEN_AT_A_GLANCE &&
      (left % 2 === 1) === (state.toMove === player)
    );
  },

  identity(state) {
    const marks = state.ropes().flatMap((rope) => [
      { kind: 'rope', places: state.segments.dots(rope) },
      { kind: 'loop', places: [state.segments.to(rope)] },
    ]);
    return marksIdentity(state.grid.symmetries(), marks);
  },

  endings: [gameOver],
  tactics: [],
  explain({ state, answer, line }) {
    const { segments } = state;
    const [from, to] = segments.dots(answer);
    const values = {
      from: state.grid.name(from),
      to: state.grid.name(to),
      rest: after(state, [answer], () => whatIsLeft(state, line.slice(1))),
    };
    const left = after(state, [answer], () => dotsInPlay(state));
    const lost = dotsInPlay(state).filter((dot) => ![from, to, ...left].includes(dot));
    if (lost.length > 0) return phrase('cut-off', { ...values, lost: state.grid.names(lost) });

    const pairs = doubleRopes(state);
    const parted = pairs.find((rope) => segments.cross(answer, rope));
    if (parted !== undefined) {
      return phrase('split', { ...values, pair: state.grid.names(segments.dots(parted)) });
    }
    const broken = pairs.find((rope) => segments.from(rope) === to);
    if (broken !== undefined && after(state, [answer], () => doubleRopes(state).length === 0)) {
      return phrase('break-pair', { ...values, partner: state.grid.name(segments.to(broken)) });
    }
    const denied = left.filter((dot) => legalMoves(state).includes(segments.between(from, dot)));
    if (state.started[from] === ROPES_PER_DOT - 1 && denied.length > 0) {
      return phrase('spend', { ...values, denied: state.grid.names(denied) });
    }
    return phrase('count', { ...values, used: state.isUnused(from) ? 2 : 1 });
  },
};
