import { stepsFrom } from '../../boards/graph.ts';
import { FINE } from '../../boards/ink.ts';
import { after } from '../../engine/play.ts';
import { rivalOf, type Player } from '../../engine/state.ts';
import { add, mix, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { arrow, label, polygon } from '../../scene/shapes.ts';
import type { Ending, Side, Tactic } from '../ideas.ts';
import { otherSide, stars, tag } from '../kit/annotations.ts';
import { chaseEndings } from '../kit/chase-endings.ts';
import { exitsOf, type Roads } from '../kit/chase.ts';
import { gameOver } from '../kit/endings.ts';
import type { Knights } from './rules.ts';

const points = ({ grid }: Knights, squares: readonly number[]): Point[] =>
  squares.map((square) => grid.point(square));

const DIAMOND: readonly Point[] = [
  [0, -0.42],
  [0.42, 0],
  [0, 0.42],
  [-0.42, 0],
];

/** The knights are black and white too, so a key's words tell the sides apart by shape. */
function jumpMark(jump: number, at: Point, side: Side): Shape[] {
  if (side === 'yours') return tag(jump, at, side);
  const corners = DIAMOND.map((corner) => add(at, corner));
  return [
    polygon(corners, { fill: 'white', stroke: FINE }),
    label(`${jump}`, at, 0.42, { bold: true }),
  ];
}

/** The winner's road, and every square that the loser can get to, numbered by jump. */
function marks(state: Knights, { road, ground, trail }: Roads, winner: Side): Shape[] {
  const { grid, neighbors, places, toMove } = state;
  const steps = stepsFrom(neighbors, places[toMove], (square) => ground.includes(square));
  const jumpTo = (square: number): number => trail.indexOf(square) + 1 || steps[square];
  return [
    ...road.flatMap((square, step) => jumpMark(step + 1, grid.point(square), winner)),
    ...ground.flatMap((square) => jumpMark(jumpTo(square), grid.point(square), otherSide(winner))),
  ];
}

const isInRange = ({ neighbors, places }: Knights): boolean =>
  neighbors[places[1]].includes(places[2]);

/** A knight's jumps: those on which the other could capture it, and the rest. */
function jumpsOf(state: Knights, player: Player): { guarded: number[]; safe: number[] } {
  const [exits, watched] = [exitsOf(state, player), exitsOf(state, rivalOf(player))];
  return {
    guarded: exits.filter((square) => watched.includes(square)),
    safe: exits.filter((square) => !watched.includes(square)),
  };
}

const pounce: Ending<Knights> = {
  name: 'pounce',
  level: 'easy',
  isPlain: true,
  see(state, player) {
    if (state.toMove !== player || !isInRange(state)) return undefined;
    const [from, to] = points(state, [state.places[player], state.places[rivalOf(player)]]);
    return {
      values: {},
      marks: () => arrow(mix(from, to, 0.2), mix(from, to, 0.8), { width: 1.6 }, 0.3),
    };
  },
};

const trap: Ending<Knights> = {
  name: 'trap',
  level: 'easy',
  see(state, player) {
    if (state.isOver() || state.toMove === player || isInRange(state)) return undefined;
    const { guarded, safe } = jumpsOf(state, state.toMove);
    if (safe.length > 0) return undefined;
    return {
      values: { count: guarded.length },
      marks: (winner) => stars(points(state, guarded), otherSide(winner)),
    };
  },
};

const capture: Ending<Knights> = {
  ...gameOver,
  name: 'capture',
  see: (state, player) =>
    state.places[1] === state.places[2] ? gameOver.see(state, player) : undefined,
};

export const endings: readonly Ending<Knights>[] = [
  capture,
  gameOver,
  pounce,
  trap,
  ...chaseEndings<Knights>({ most: { easy: 2, forked: 5, atAll: 5 }, countsGround: false, marks }),
];

/** Leaves the rival one safe jump. A jump that settles the game has a better reason. */
export const guard: Tactic<Knights> = {
  name: 'guard',
  level: 'easy',
  see(state, square) {
    const you = state.toMove;
    return after(state, [square], () => {
      if (state.isOver()) return undefined;
      const { guarded, safe } = jumpsOf(state, rivalOf(you));
      if (guarded.length === 0 || safe.length !== 1) return undefined;
      if (endings.some((each) => each.see(state, you))) return undefined;
      const starred = points(state, guarded);
      return {
        values: { count: guarded.length },
        marks: (winner) => stars(starred, otherSide(winner)),
      };
    });
  },
};

/** One of the few jumps after which the rival cannot capture. */
const dodge: Tactic<Knights> = {
  name: 'dodge',
  level: 'easy',
  see(state, square) {
    const { guarded, safe } = jumpsOf(state, state.toMove);
    const isRare = guarded.length > 0 && safe.length <= 2 && !isInRange(state);
    return isRare && safe.includes(square) ? { values: { count: safe.length } } : undefined;
  },
};

export const tactics: readonly Tactic<Knights>[] = [guard, dodge];
