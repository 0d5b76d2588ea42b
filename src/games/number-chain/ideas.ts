import { phrase, type Values } from '../../base/phrase.ts';
import { after, searchMoves } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Aside, Ending, Side, Tactic } from '../ideas.ts';
import { otherSide, tag } from '../kit/annotations.ts';
import { climbMarks } from './climb-marks.ts';
import { climbsByPatch, emptySquares, numbersOf, reserved, without, type Climb } from './climbs.ts';
import { countOf, firstCount, leastOf, METHODS, rivalsBest, type Count } from './counts.ts';
import { cellOf } from './moves.ts';
import type { NumberChain } from './rules.ts';

/** All that a count leaves to the rival, so that no empty square is passed over in silence. */
const rivalsClimbs = (state: NumberChain, player: Player, { taken = [] }: Count): Climb[] =>
  climbsByPatch(state, rivalOf(player), without(emptySquares(state), taken));

function valuesOf(state: NumberChain, player: Player, count: Count): Values {
  const { sure, most, stop, ideas } = count;
  const [yours, theirs] = [leastOf(count), most.top];
  const patches = rivalsClimbs(state, player, count).length;
  const ceiling = phrase(most.squares.length > 0 ? 'ceiling' : 'no-higher', { theirs, patches });
  const climb = numbersOf(sure[0]);
  const blocks = ideas?.includes('block') ? 'yes' : 'no';
  const left = phrase('left-to-you', { patches, stopped: stop === undefined ? 'no' : 'yes' });
  return { yours, theirs, count: climb.length, climb, ceiling, left, blocks };
}

function marksOf(state: NumberChain, player: Player, count: Count, winner: Side): Shape[] {
  const { sure, stop, branches } = count;
  const theirs = branches ? [] : rivalsClimbs(state, player, count);
  const shared = sure
    .flatMap(({ squares }) => squares)
    .filter((cell) => theirs.some(({ squares }) => squares.includes(cell)));
  return [
    ...theirs.flatMap((each) =>
      climbMarks(state, each, rivalOf(player), otherSide(winner), shared),
    ),
    ...sure.flatMap((each) => climbMarks(state, each, player, winner, shared)),
    ...(stop === undefined ? [] : tag('X', state.grid.point(stop), winner)),
  ];
}

export const endings: readonly Ending<NumberChain>[] = METHODS.map((method) => ({
  name: method.name,
  level: method.level,
  see(state, player) {
    const count = countOf(method, state, player);
    if (!count) return undefined;
    const { level, ideas, branches = [] } = count;
    return {
      values: valuesOf(state, player, count),
      level,
      ideas,
      marks: (winner) => marksOf(state, player, count, winner),
      sequel: () =>
        branches.map((branch, index) => ({
          moves: [],
          caption: phrase('path-caption', { ...valuesOf(state, player, branch), path: index + 1 }),
          marks: marksOf(state, player, branch, 'yours'),
        })),
    };
  },
}));

/** A climb through the square of `move`, on which the rival would have caught up. */
function climbBlocked(state: NumberChain, move: Move, count: Count): Climb | undefined {
  return [[], count.taken]
    .map((taken) => rivalsBest(state, state.toMove, taken))
    .find(({ squares, top }) => top >= leastOf(count) && squares.includes(cellOf(move)));
}

function blockValues(climb: Climb, move: Move): Values {
  const step = climb.squares.indexOf(cellOf(move));
  const beyond = climb.squares.length - step - 1;
  return { wanted: numbersOf(climb)[step], beyond, top: climb.top };
}

/** The climb that the answer blocks, if it blocks one. */
export function effect(state: NumberChain, answer: Move): Aside | undefined {
  const you = state.toMove;
  const count = after(state, [answer], () => firstCount(state, you));
  const climb = count && climbBlocked(state, answer, count);
  if (!climb) return undefined;
  const marks = climbMarks(state, climb, rivalOf(you), 'theirs');
  return { moves: [], caption: phrase('plan-caption', blockValues(climb, answer)), marks };
}

/** Why a move only ties. One that loses is explained by the ending that the rival then has. */
export function tieAfter(state: NumberChain, move: Move): Aside | undefined {
  const rival = rivalOf(state.toMove);
  const shown = (moves: Move[], lead: number): Aside[] =>
    after(state, moves, () => {
      const count = firstCount(state, rival, lead);
      if (!count || count.branches) return [];
      const values = { ...valuesOf(state, rival, count), replied: moves.length };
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
    const climb = count && climbBlocked(state, move, count);
    return climb && { values: blockValues(climb, move) };
  },
};

export const tactics: readonly Tactic<NumberChain>[] = [door, block];
