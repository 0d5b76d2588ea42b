import { phrase, type Values } from '../../base/phrase.ts';
import { after, searchMoves } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import { add, mix } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { arrow } from '../../scene/shapes.ts';
import type { Aside, Ending, Side, Tactic } from '../ideas.ts';
import { otherSide, stars, tag } from '../kit/annotations.ts';
import { reserved, without, type Climb } from './climbs.ts';
import { countOf, firstCount, leastOf, METHODS, rivalsBest, type Count } from './counts.ts';
import { cellOf } from './moves.ts';
import type { NumberChain } from './rules.ts';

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

function marksOf(state: NumberChain, player: Player, count: Count, winner: Side): Shape[] {
  const { grid, neighbors } = state;
  const { sure, most, stop } = count;
  const isShared = (cell: number): boolean =>
    most.squares.includes(cell) && sure.some(({ squares }) => squares.includes(cell));

  /** Stars on a climb, with arrows from the number that it grows from. */
  const drawn = ({ squares }: Climb, climber: Player, side: Side): Shape[] => {
    if (squares.length === 0) return [];
    const before = state.bestFit(squares[0], climber) - 1;
    const [root] = neighbors[squares[0]].filter((cell) => state.numberAt(cell, climber) === before);
    const lean = side === 'yours' ? -0.2 : 0.2;
    const stops = [root, ...squares].map((cell) =>
      add(grid.point(cell), isShared(cell) ? [lean, lean] : [0, 0]),
    );
    const arrows = squares.flatMap((_, step) => {
      const [from, to] = stops.slice(step);
      return arrow(mix(from, to, 0.3), mix(from, to, 0.76), { width: 1.2 }, 0.2);
    });
    return [...arrows, ...stars(stops.slice(1), side, 0.26)];
  };
  return [
    ...drawn(most, rivalOf(player), otherSide(winner)),
    ...sure.flatMap((climb) => drawn(climb, player, winner)),
    ...(stop === undefined ? [] : tag('X', grid.point(stop), winner)),
  ];
}

/** The top of a climb through the square of `move`, on which the rival would have caught up. */
function climbBlocked(state: NumberChain, move: Move, count: Count): number | undefined {
  const { squares, top } = rivalsBest(state, state.toMove, count.taken);
  return top >= leastOf(count) && squares.includes(cellOf(move)) ? top : undefined;
}

/** No tactic comes before a hard count, so the count itself says what the last move blocked. */
function blockedLast(state: NumberChain, player: Player, count: Count): number {
  const move = count.level === 'hard' ? state.lastMove : undefined;
  if (move === undefined || state.numberAt(cellOf(move), player) === 0) return 0;
  state.unmake(move);
  const before = climbBlocked(state, move, count);
  state.make(move);
  return before ?? 0;
}

export const endings: readonly Ending<NumberChain>[] = METHODS.map((method) => ({
  name: method.name,
  level: method.level,
  see(state, player) {
    const count = countOf(method, state, player);
    if (!count) return undefined;
    const { level, ideas } = count;
    const marks = (winner: Side): Shape[] => marksOf(state, player, count, winner);
    const values = { ...valuesOf(count), before: blockedLast(state, player, count) };
    return { values, level, ideas, marks };
  },
}));

/** Why a move only ties. One that loses is explained by the ending that the rival then has. */
export function tieAfter(state: NumberChain, move: Move): Aside | undefined {
  const rival = rivalOf(state.toMove);
  const shown = (moves: Move[], lead: number): Aside[] =>
    after(state, moves, () => {
      const count = firstCount(state, rival, lead);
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

/**
 * A tactic here says what a move adds to a simple count. Before a hard one it would only open the
 * way to cases, and with a dozen replies to each move nobody could check those.
 */
function countAfter(state: NumberChain, move: Move): Count | undefined {
  const you = state.toMove;
  const count = after(state, [move], () => firstCount(state, you));
  return count?.level === 'hard' ? undefined : count;
}

/** Shuts the rival out of squares that the count needs. */
const door: Tactic<NumberChain> = {
  name: 'door',
  level: 'easy',
  leadsTo: ['fence'],
  see(state, move) {
    const needed = countAfter(state, move)?.sure[0].squares ?? [];
    const isNew = needed.length > 0 && without(needed, reserved(state, state.toMove)).length > 0;
    return isNew ? { values: {} } : undefined;
  },
};

/** Takes a square of a climb on which the rival would have caught up. */
const block: Tactic<NumberChain> = {
  name: 'block',
  level: 'easy',
  see(state, move) {
    const count = countAfter(state, move);
    const before = count && climbBlocked(state, move, count);
    return before ? { values: { before } } : undefined;
  },
};

export const tactics: readonly Tactic<NumberChain>[] = [door, block];
