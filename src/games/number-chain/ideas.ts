import { pairs, sortBy } from '../../base/lists.ts';
import { phrase, type Values } from '../../base/phrase.ts';
import { after, searchMoves } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import { mix } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { arrow } from '../../scene/shapes.ts';
import type { Aside, Ending, Idea, Side, Sight, Tactic } from '../ideas.ts';
import { otherSide, stars } from '../kit/annotations.ts';
import {
  bestClimb,
  emptySquares,
  headStarts,
  reserved,
  standing,
  without,
  type Climb,
} from './climbs.ts';
import { cellOf, numberIn } from './moves.ts';
import type { NumberChain } from './rules.ts';

/** Among more empty squares than this, nobody can be sure of the best climb at a glance. */
export const MOST_EMPTY = 9;

/** The most stars of one color in an easy count. */
const FEW_STARS = 2;

/** A number that one player is sure of, against the most that the other could reach. */
interface Count extends Pick<Sight, 'level' | 'ideas'> {
  /** The player can finish at least one of these, and they all end on the same number or better. */
  readonly sure: readonly Climb[];
  readonly most: Climb;
}

/** The counts of one sort, the simplest first. */
interface Method extends Idea {
  counts(state: NumberChain, player: Player): Count[];
}

const rivalsBest = (state: NumberChain, player: Player, taken: readonly number[] = []): Climb =>
  bestClimb(state, rivalOf(player), without(emptySquares(state), taken));

/** Whether the rival writes one number now, and then the players take turns. */
const movesSecond = (state: NumberChain, player: Player): boolean =>
  state.turns === 'single' && state.toMove !== player;

function plainCount(state: NumberChain, player: Player, sure: Climb): Count {
  const most = rivalsBest(state, player);
  const isShort = [sure, most].every(({ squares }) => squares.length <= FEW_STARS);
  return { sure: [sure], most, level: isShort ? 'easy' : 'medium' };
}

const METHODS: readonly Method[] = [
  {
    name: 'out-of-reach',
    level: 'easy',
    counts: (state, player) => [plainCount(state, player, standing(state, player))],
  },
  {
    name: 'fence',
    level: 'easy',
    counts(state, player) {
      const climb = bestClimb(state, player, reserved(state, player));
      return climb.squares.length > 0 ? [plainCount(state, player, climb)] : [];
    },
  },
  {
    name: 'two-ways',
    level: 'medium',
    counts(state, player) {
      const ways = emptySquares(state)
        .map((cell) => ({ squares: [cell], top: state.bestFit(cell, player) }))
        .filter(({ top }) => top > state.highest(player));
      if (!movesSecond(state, player) || ways.length < 2) return [];
      const most = rivalsBest(state, player);
      return pairs(ways).map((sure) => ({ sure, most }));
    },
  },
  {
    name: 'head-start',
    level: 'medium',
    counts(state, player) {
      if (!movesSecond(state, player)) return [];
      const climbs = sortBy(headStarts(state, player), ({ squares }) => squares.length);
      if (climbs.length === 0) return [];
      const most = rivalsBest(state, player);
      // The climb may also use up squares that the rival needs.
      const blocking = (climb: Climb): Count => ({
        sure: [climb],
        most: rivalsBest(state, player, climb.squares),
        level: 'hard',
        ideas: ['block'],
      });
      const apart = climbs.filter(({ squares }) => !squares.some((at) => most.squares.includes(at)));
      return [...apart.map((climb) => ({ sure: [climb], most })), ...climbs.map(blocking)];
    },
  },
];

const leastOf = ({ sure }: Count): number => Math.min(...sure.map(({ top }) => top));

function countOf(method: Method, state: NumberChain, player: Player, lead = 1): Count | undefined {
  if (emptySquares(state).length > MOST_EMPTY) return undefined;
  return method.counts(state, player).find((count) => leastOf(count) >= count.most.top + lead);
}

const numbersOf = ({ squares, top }: Climb): number[] =>
  squares.map((_, step) => top - squares.length + step + 1);

function valuesOf(count: Count): Values {
  const { sure, most, ideas } = count;
  const [yours, theirs] = [leastOf(count), most.top];
  const ceiling = phrase('ceiling', { theirs, count: most.squares.length, climb: numbersOf(most) });
  const climb = numbersOf(sure[0]);
  const blocks = ideas?.includes('block') ? 'yes' : 'no';
  return { yours, theirs, count: climb.length, climb, ceiling, blocks };
}

/** Stars on a climb, with arrows from the number that it grows from. */
function drawn(state: NumberChain, player: Player, { squares }: Climb, side: Side): Shape[] {
  const { grid, neighbors } = state;
  if (squares.length === 0) return [];
  const before = state.bestFit(squares[0], player) - 1;
  const root = neighbors[squares[0]].filter((cell) => state.numberAt(cell, player) === before);
  const stops = [root[0], ...squares].map((cell) => grid.point(cell));
  const arrows = stops.slice(1).flatMap((to, step) => {
    return arrow(mix(stops[step], to, 0.3), mix(stops[step], to, 0.76), { width: 1.2 }, 0.2);
  });
  return [...arrows, ...stars(stops.slice(1), side, 0.26)];
}

function marksOf(state: NumberChain, player: Player, count: Count, winner: Side): Shape[] {
  return [
    ...drawn(state, rivalOf(player), count.most, otherSide(winner)),
    ...count.sure.flatMap((climb) => drawn(state, player, climb, winner)),
  ];
}

export const endings: readonly Ending<NumberChain>[] = METHODS.map((method) => ({
  name: method.name,
  level: method.level,
  see(state, player) {
    const count = countOf(method, state, player);
    if (!count) return undefined;
    const { level, ideas } = count;
    const marks = (winner: Side): Shape[] => marksOf(state, player, count, winner);
    return { values: valuesOf(count), level, ideas, marks };
  },
}));

/** Why a move only ties. One that loses is explained by the ending that the rival then has. */
export function tieAfter(state: NumberChain, move: Move): Aside | undefined {
  const rival = rivalOf(state.toMove);
  const shown = (moves: Move[], lead: number): Aside[] =>
    after(state, moves, () => {
      const count = METHODS.map((method) => countOf(method, state, rival, lead)).find(Boolean);
      if (!count) return [];
      const values = { theirs: leastOf(count), replied: moves.length };
      const marks = marksOf(state, rival, count, 'theirs');
      return [{ moves, caption: phrase('only-a-tie-caption', values), marks }];
    });
  return after(state, [move], () => {
    const replies = state.toMove === rival ? searchMoves(state).map((reply) => [reply]) : [];
    const lines = [[], ...replies];
    if (lines.some((moves) => shown(moves, 1).length > 0)) return undefined;
    return lines.flatMap((moves) => shown(moves, 0)).at(0);
  });
}

const isBestFit = (state: NumberChain, move: Move): boolean =>
  numberIn(move) === state.bestFit(cellOf(move), state.toMove) &&
  emptySquares(state).length <= MOST_EMPTY + 1;

/** Lowers what the rival could reach, where that is enough to matter. */
const block: Tactic<NumberChain> = {
  name: 'block',
  level: 'easy',
  see(state, move) {
    if (!isBestFit(state, move)) return undefined;
    const you = state.toMove;
    const before = rivalsBest(state, you).top;
    if (before < Math.max(state.highest(you), numberIn(move))) return undefined;
    return rivalsBest(state, you, [cellOf(move)]).top < before ? { values: { before } } : undefined;
  },
};

/** Shuts the rival out of squares in which you can count higher. */
const door: Tactic<NumberChain> = {
  name: 'door',
  level: 'easy',
  leadsTo: ['fence'],
  see(state, move) {
    if (!isBestFit(state, move)) return undefined;
    const you = state.toMove;
    const before = reserved(state, you);
    const { squares } = after(state, [move], () => bestClimb(state, you, reserved(state, you)));
    return without(squares, before).length > 0 ? { values: {} } : undefined;
  },
};

export const tactics: readonly Tactic<NumberChain>[] = [door, block];
