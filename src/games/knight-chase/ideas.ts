import { pairs } from '../../base/lists.ts';
import { FINE } from '../../boards/ink.ts';
import { after, legalMoves } from '../../engine/play.ts';
import { rivalOf, type Player } from '../../engine/state.ts';
import { heading, add, times, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { arrow, circle } from '../../scene/shapes.ts';
import type { Ending, Side, Tactic } from '../ideas.ts';
import { countOff, otherSide, stars, thread } from '../kit/annotations.ts';
import { chaseEndings } from '../kit/chase-endings.ts';
import { exitsOf, type Roads } from '../kit/chase.ts';
import { gameOver } from '../kit/endings.ts';
import type { Knights } from './rules.ts';

const points = ({ grid }: Knights, squares: readonly number[]): Point[] =>
  squares.map((square) => grid.point(square));

/** The ends of a straight line for a jump, which stops short of what is on each square. */
function span({ grid }: Knights, from: number, to: number): [Point, Point] {
  const [start, end] = [grid.point(from), grid.point(to)];
  return [add(start, times(heading(start, end), 0.36)), add(end, times(heading(end, start), 0.36))];
}

/** The winner's road, and every jump that the loser could ever make. */
function marks(state: Knights, { road, ground, trail }: Roads, winner: Side): Shape[] {
  const { neighbors, places, toMove } = state;
  const loser = otherSide(winner);
  const stops = [places[rivalOf(toMove)], ...road];
  const jumps = pairs([places[toMove], ...ground]).filter(([a, b]) => neighbors[a].includes(b));
  const missed = ground.filter((square) => !trail.includes(square));
  const fill = loser === 'yours' ? 'black' : 'white';
  return [
    ...road.flatMap((square, step) => thread(span(state, stops[step], square), winner)),
    ...jumps.flatMap(([from, to]) => thread(span(state, from, to), loser)),
    ...countOff(points(state, road), winner),
    ...countOff(points(state, trail), loser),
    ...points(state, missed).map((at) => circle(at, 0.2, { fill, stroke: FINE })),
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
    const [from, to] = [state.places[player], state.places[rivalOf(player)]];
    return { values: {}, marks: () => arrow(...span(state, from, to), { width: 1.6 }, 0.3) };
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
      marks: (winner) => stars(points(state, guarded), winner),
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
const guard: Tactic<Knights> = {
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
      return { values: { count: guarded.length }, marks: (winner) => stars(starred, winner) };
    });
  },
};

const dodge: Tactic<Knights> = {
  name: 'dodge',
  level: 'easy',
  see(state, square) {
    const { safe } = jumpsOf(state, state.toMove);
    const isOnly = safe.length === 1 && safe[0] === square && !isInRange(state);
    return isOnly && legalMoves(state).length > 1 ? { values: {} } : undefined;
  },
};

export const tactics: readonly Tactic<Knights>[] = [guard, dodge];
