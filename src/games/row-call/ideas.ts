import { phrase, type Phrase } from '../../base/phrase.ts';
import { after, legalMoves } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import type { Shape } from '../../scene/scene.ts';
import { circle } from '../../scene/shapes.ts';
import type { Aside, Ending, Level, Side, Tactic } from '../ideas.ts';
import { stars } from '../kit/annotations.ts';
import { gameOver } from '../kit/endings.ts';
import { nameCall, view } from './drawing.ts';
import { NO_CALL, type RowCall } from './rules.ts';

// A star is an empty square where a player's letter would make three.

export const emptySquares = (state: RowCall, call: Move): number[] =>
  state.squaresOf(call).filter((cell) => state.board.isEmpty(cell));

export const safeSquares = (state: RowCall, call: Move, player: Player): number[] =>
  state.squaresOf(call).filter((cell) => state.isSafe(cell, player));

const starsIn = (state: RowCall, calls: readonly Move[], player: Player): number[] =>
  [...new Set(calls.flatMap((call) => emptySquares(state, call)))].filter((cell) =>
    state.board.completes(cell, player),
  );

export const winningCalls = (state: RowCall, player: Player): Move[] =>
  state.calls.filter((call) => state.isWinningCall(call, player));

const starred = ({ grid }: RowCall, cells: readonly number[], side: Side): Shape[] =>
  stars(
    cells.map((cell) => grid.point(cell)),
    side,
  );

const dotted = ({ grid }: RowCall, cells: readonly number[]): Shape[] =>
  cells.map((cell) => circle(grid.point(cell), 0.13, { fill: 'black' }));

const hasCalled = (state: RowCall, player: Player): boolean =>
  state.caller === player && state.called !== NO_CALL;

/** Whether the rival is to call, and no call forces three for the rival. */
const awaitsHarmlessCall = (state: RowCall, player: Player): boolean =>
  !state.isOver() &&
  state.caller !== player &&
  state.called === NO_CALL &&
  winningCalls(state, rivalOf(player)).length === 0;

const onlyStars: Ending<RowCall> = {
  name: 'only-stars',
  level: 'easy',
  isCheck: true,
  see(state, player) {
    if (!hasCalled(state, player) || !state.isWinningCall(state.called, player)) return undefined;
    const cells = emptySquares(state, state.called);
    const values = { line: nameCall(state, state.called), count: cells.length };
    return { values, marks: (winner) => starred(state, cells, winner) };
  },
};

/** Two stars can each be forced, and the rival's one letter fills only one. */
const twoStars: Ending<RowCall> = {
  name: 'two-stars',
  level: 'medium',
  see(state, player) {
    if (!awaitsHarmlessCall(state, player)) return undefined;
    const calls = winningCalls(state, player);
    const cells = starsIn(state, calls, player);
    if (cells.length < 2) return undefined;
    const values = { lines: calls.map((call) => nameCall(state, call)), count: calls.length };
    return { values, marks: (winner) => starred(state, cells, winner) };
  },
};

/** Every line that the rival can call has a square whose filling leaves some line only stars. */
const badCalls: Ending<RowCall> = {
  name: 'bad-calls',
  level: 'hard',
  see(state, player) {
    if (!awaitsHarmlessCall(state, player)) return undefined;
    const ripe = state.calls.filter((call) => {
      const safe = safeSquares(state, call, player);
      const isNear = safe.length === 1 && emptySquares(state, call).length > 1;
      return isNear && state.isSafe(safe[0], rivalOf(player));
    });
    const dots = ripe.flatMap((call) => safeSquares(state, call, player));
    const hasDot = (call: Move): boolean => state.squaresOf(call).some((at) => dots.includes(at));
    if (!legalMoves(state).every(hasDot)) return undefined;
    return {
      values: {},
      marks: (winner) => [
        ...starred(state, starsIn(state, ripe, player), winner),
        ...dotted(state, dots),
      ],
      sequel() {
        // The two calls cross, so that the picture can show both.
        const [[call], [dot]] = [ripe, dots];
        const crossing = state.calls.filter(
          (at) => at !== call && state.squaresOf(at).includes(dot),
        );
        const marks = starred(state, starsIn(state, [call], player), 'yours');
        const [theirs, yours] = [...crossing, call].map((each) => nameCall(state, each));
        const caption = phrase('bad-calls-caption', { theirs, yours });
        return [{ moves: [...crossing, dot, call], caption, marks }];
      },
    };
  },
};

/** Why the rival has just one square, and whether filling it stops a win of the rival's. */
function forcedCall(state: RowCall, player: Player): Phrase {
  const [cell] = safeSquares(state, state.called, player);
  const rival = rivalOf(player);
  return phrase('forced-call', {
    line: nameCall(state, state.called),
    shunned: starsIn(state, [state.called], player).length,
    blocks: starsIn(state, winningCalls(state, rival), rival).includes(cell) ? 'yes' : 'no',
  });
}

/** A call that leaves the rival one square for the caller's letter, after which `ending` holds. */
const forcing = (name: string, level: Level, ending: Ending<RowCall>): Ending<RowCall> => ({
  name,
  level,
  isCheck: true,
  see(state, player) {
    if (!hasCalled(state, player)) return undefined;
    const moves = safeSquares(state, state.called, player);
    const then = <T>(look: () => T): T => after(state, moves, look);
    const next = moves.length === 1 ? then(() => ending.see(state, player)) : undefined;
    if (!next) return undefined;
    const shunned = starsIn(state, [state.called], player);
    const nextMarks = (side: Side): Shape[] => then(() => next.marks?.(side) ?? []);
    return {
      values: { call: forcedCall(state, player) },
      ideas: [ending.name, ...(next.ideas ?? [])],
      // A mistake has just one picture, so it shows where the letter will go.
      marks: (winner) =>
        winner === 'yours'
          ? starred(state, shunned, winner)
          : [...view.trace(state, moves[0]).ghost, ...nextMarks(winner)],
      sequel: () => [
        { moves, caption: phrase(`${ending.name}-why`, next.values), marks: nextMarks('yours') },
        ...then(() => next.sequel?.() ?? []),
      ],
    };
  },
});

const forceTwo = forcing('force-two', 'medium', twoStars);

/** The rival must spend a call on filling a lone star, and the next call makes two. */
const decoy: Ending<RowCall> = {
  name: 'decoy',
  level: 'hard',
  see(state, player) {
    if (!awaitsHarmlessCall(state, player)) return undefined;
    const blocks = winningCalls(state, player);
    const cells = starsIn(state, blocks, player);
    if (cells.length !== 1) return undefined;
    const leavesStar = (call: Move): boolean =>
      safeSquares(state, call, rivalOf(player)).some((cell) => cell !== cells[0]);
    if (!legalMoves(state).every((call) => blocks.includes(call) || leavesStar(call)))
      return undefined;
    const block = [blocks[0], cells[0]];
    for (const call of after(state, block, () => legalMoves(state))) {
      const then = <T>(look: () => T): T => after(state, [...block, call], look);
      const next = then(() => forceTwo.see(state, player));
      if (!next) continue;
      return {
        values: { lines: blocks.map((each) => nameCall(state, each)), count: blocks.length },
        ideas: [twoStars.name],
        marks: (winner) => starred(state, cells, winner),
        sequel: () => [
          { moves: block, caption: phrase('decoy-caption') },
          ...then(() => [
            {
              moves: [call],
              caption: phrase('force-two-why', next.values),
              marks: next.marks?.('yours'),
            },
            ...(next.sequel?.() ?? []),
          ]),
        ],
      };
    }
    return undefined;
  },
};

export const CALLS = [
  onlyStars,
  forceTwo,
  forcing('force-bad-calls', 'hard', badCalls),
  forcing('force-decoy', 'hard', decoy),
];

export const endings: readonly Ending<RowCall>[] = [gameOver, ...CALLS, twoStars, badCalls, decoy];

/** The rival's letter fills a square of the very line that is then called. */
export const narrow: Tactic<RowCall> = {
  name: 'narrow-line',
  level: 'easy',
  leadsTo: CALLS.map(({ name }) => name),
  see(state, cell) {
    if (state.isCall(cell)) return undefined;
    const you = state.toMove;
    const wins = (call: Move): boolean =>
      after(state, [call], () => CALLS.some((ending) => ending.see(state, you)));
    const calls = after(state, [cell], () => legalMoves(state).filter(wins));
    const isInEach = calls.every((call) => state.squaresOf(call).includes(cell));
    return calls.length > 0 && isInEach ? { values: {} } : undefined;
  },
};

/** The rival has two squares for the caller's letter, and either leaves two stars. */
const eitherSquare: Tactic<RowCall> = {
  name: 'either-square',
  level: 'medium',
  leadsTo: [twoStars.name],
  see(state, call) {
    if (!state.isCall(call)) return undefined;
    const you = state.toMove;
    const safe = safeSquares(state, call, you);
    const helps = (cell: number): unknown =>
      after(state, [call, cell], () => twoStars.see(state, you));
    if (safe.length !== 2 || !safe.every(helps)) return undefined;
    return { values: {}, marks: () => dotted(state, safe) };
  },
};

export const tactics: readonly Tactic<RowCall>[] = [narrow, eitherSquare];

/** Where three could be had at once, a beginner calls a line with a star and forgets its other squares. */
export function flaw(state: RowCall, call: Move, answer: Move): Aside | undefined {
  const you = state.toMove;
  if (!state.isCall(call) || !state.isWinningCall(answer, you)) return undefined;
  const [wanted, safe] = [starsIn(state, [call], you), safeSquares(state, call, you)];
  if (wanted.length === 0) return undefined;
  const marks = [...starred(state, wanted, 'yours'), ...dotted(state, safe)];
  return { moves: [], caption: phrase('dodge-caption', { count: safe.length }), marks };
}
