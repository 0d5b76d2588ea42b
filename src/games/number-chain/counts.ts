import { maxBy, pairs, sortBy } from '../../base/lists.ts';
import { rivalOf, type Player } from '../../engine/state.ts';
import type { Idea, Sight } from '../ideas.ts';
import {
  bestClimb,
  climbBehind,
  emptySquares,
  headStarts,
  reserved,
  standing,
  without,
  type Climb,
} from './climbs.ts';
import type { NumberChain } from './rules.ts';

/** Among more empty squares than this, nobody can be sure of the best climb at a glance. */
export const MOST_EMPTY = 9;

/** The most squares in each player's climb, in an easy count. */
const FEW_SQUARES = 2;

/** A number that one player is sure of, against the most that the other could reach. */
export interface Count extends Pick<Sight, 'level' | 'ideas'> {
  /** The player can finish at least one of these, and they all end on the same number or better. */
  readonly sure: readonly Climb[];
  readonly most: Climb;
  /** The squares that the player fills before the rival can. */
  readonly taken?: readonly number[];
  /** A square to fill first, only to keep the rival out. */
  readonly stop?: number;
  /** A count for each sure climb, where what the rival is left depends on which is taken. */
  readonly branches?: readonly Count[];
}

/** The counts of one sort, the simplest first. */
interface Method extends Idea {
  counts(state: NumberChain, player: Player): Count[];
}

export const rivalsBest = (
  state: NumberChain,
  player: Player,
  taken: readonly number[] = [],
): Climb => bestClimb(state, rivalOf(player), without(emptySquares(state), taken));

/** Whether the rival writes one number now, and then the players take turns. */
const movesSecond = (state: NumberChain, player: Player): boolean =>
  state.turns === 'single' && state.toMove !== player;

/** Where a player who moves second could write now. */
const openings = (state: NumberChain, player: Player): number[] =>
  emptySquares(state).filter(
    (cell) => movesSecond(state, player) && state.bestFit(cell, player) > 0,
  );

function plainCount(state: NumberChain, player: Player, sure: Climb): Count {
  const most = rivalsBest(state, player);
  const isShort = [sure, most].every(({ squares }) => squares.length <= FEW_SQUARES);
  return { sure: [sure], most, level: isShort ? 'easy' : 'medium' };
}

export const METHODS: readonly Method[] = [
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
      const ways = openings(state, player)
        .map((cell) => ({ squares: [cell], top: state.bestFit(cell, player) }))
        .filter(({ top }) => top > state.highest(player));
      if (ways.length < 2) return [];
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
      const unblocked = rivalsBest(state, player).top;
      // The climb may also have to use up squares that the rival needs.
      return sortBy(climbs, ({ top }) => Number(top <= unblocked)).map((climb) => ({
        sure: [climb],
        most: rivalsBest(state, player, climb.squares),
        taken: climb.squares,
        ...(climb.top <= unblocked && { level: 'hard', ideas: ['block'] }),
      }));
    },
  },
  {
    name: 'next-block',
    level: 'medium',
    counts(state, player) {
      const isInTime = (cell: number): boolean => state.bestFit(cell, rivalOf(player)) === 0;
      const stops = openings(state, player).filter(isInTime);
      if (stops.length === 0) return [];
      const own = reserved(state, player);
      const climb = bestClimb(state, player, own);
      return without(stops, own).map((stop) => ({
        sure: [climb],
        most: rivalsBest(state, player, [stop]),
        taken: [stop],
        stop,
        ...(climb.squares.length > 0 && { level: 'hard', ideas: ['fence'] }),
      }));
    },
  },
  {
    name: 'two-doors',
    level: 'hard',
    counts(state, player) {
      const climbs = openings(state, player)
        .map((cell) => climbBehind(state, player, cell))
        .filter(({ top }) => top > state.highest(player));
      const areApart = ([one, other]: Climb[]): boolean =>
        !one.squares.some((cell) => other.squares.includes(cell));
      return pairs(climbs)
        .filter(areApart)
        .map((both) => {
          const branches = both.map((climb): Count => {
            const most = rivalsBest(state, player, climb.squares);
            return { sure: [climb], most, taken: climb.squares };
          });
          const { most } = maxBy(branches, (each) => each.most.top);
          const ideas = [most.top < rivalsBest(state, player).top ? 'block' : 'fence'];
          return { sure: both, most, branches, level: 'hard', ideas };
        });
    },
  },
];

export const leastOf = ({ sure }: Count): number => Math.min(...sure.map(({ top }) => top));

export function countOf(
  method: Method,
  state: NumberChain,
  player: Player,
  lead = 1,
): Count | undefined {
  const isHopeless = state.pockets().ceilings[player] < state.highest(rivalOf(player)) + lead;
  if (isHopeless || emptySquares(state).length > MOST_EMPTY) return undefined;
  return method.counts(state, player).find((count) => leastOf(count) >= count.most.top + lead);
}

export function firstCount(state: NumberChain, player: Player, lead = 1): Count | undefined {
  for (const method of METHODS) {
    const count = countOf(method, state, player, lead);
    if (count) return count;
  }
  return undefined;
}
