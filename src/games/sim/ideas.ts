import { after } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Ending, Side, Sight, Tactic } from '../ideas.ts';
import { otherSide, tag } from '../kit/annotations.ts';
import { gameOver } from '../kit/endings.ts';
import { view } from './drawing.ts';
import type { Sim } from './rules.ts';
import { freeLines, safeLines, usable } from './safe-lines.ts';

/** More safe lines than this for the loser, and the count is no longer plain to see. */
const MOST_COUNTED = { easy: 2, atAll: 4 };

const tagged = (state: Sim, lines: readonly Move[], side: Side, text?: string): Shape[] =>
  lines.flatMap((line, index) => tag(text ?? index + 1, view.trace(state, line).at, side));

/** The loser's safe lines, where the loser is to move and the game cannot run out first. */
function losersLines(state: Sim, player: Player): Move[] | undefined {
  if (state.isOver() || state.toMove === player) return undefined;
  const lines = safeLines(state, state.toMove);
  return lines.length <= MOST_COUNTED.atAll ? lines : undefined;
}

/** On four or five dots the lines may run out, with a tie, before `turns` each have been played. */
const lasts = (state: Sim, turns: number): boolean => freeLines(state).length > 2 * turns;

const noSafeLine: Ending<Sim> = {
  name: 'no-safe-line',
  level: 'easy',
  isPlain: true,
  see: (state, player) => (losersLines(state, player)?.length === 0 ? { values: {} } : undefined),
};

/** The winner has a line of their own for each that the loser can draw. */
function outlasting(state: Sim, player: Player, countsClashes: boolean): Sight | undefined {
  const theirs = losersLines(state, player);
  if (!theirs) return undefined;
  const most = countsClashes ? usable(state, rivalOf(player), theirs).length : theirs.length;
  if (countsClashes && most === theirs.length) return undefined;
  const own = safeLines(state, player).filter((line) => !theirs.includes(line));
  const yours = usable(state, player, own).slice(0, most);
  if (yours.length < most || !lasts(state, most)) return undefined;
  return {
    values: { count: theirs.length, most },
    level: countsClashes || most > MOST_COUNTED.easy ? 'medium' : 'easy',
    marks: (winner) => [
      ...tagged(state, theirs, otherSide(winner)),
      ...tagged(state, yours, winner),
    ],
  };
}

const reserve: Ending<Sim> = {
  name: 'reserve',
  level: 'easy',
  see: (state, player) => outlasting(state, player, false),
};

const clash: Ending<Sim> = {
  name: 'clash',
  level: 'medium',
  see: (state, player) => outlasting(state, player, true),
};

/** Two lines are safe for both, so the winner gets one of them whatever the loser does. */
const oneEach: Ending<Sim> = {
  name: 'one-each',
  level: 'medium',
  see(state, player) {
    const theirs = losersLines(state, player);
    const shared = theirs?.filter((line) => state.isSafe(line, player));
    if (!theirs || shared?.length !== 2) return undefined;
    const others = theirs.filter((line) => !shared.includes(line));
    const goesWithEither = (line: Move): boolean =>
      shared.every((one) => state.supposing(one, player, () => state.isSafe(line, player)));
    const own = safeLines(state, player).filter((at) => !shared.includes(at) && goesWithEither(at));
    const yours = usable(state, player, own).slice(0, others.length);
    const fit = shared.every(
      (one) => usable(state, player, [one, ...yours]).length > others.length,
    );
    if (!fit || !lasts(state, others.length + 1)) return undefined;
    return {
      values: { count: others.length },
      marks: (winner) => [
        ...tagged(state, shared, otherSide(winner), '='),
        ...tagged(state, others, otherSide(winner)),
        ...tagged(state, yours, winner),
      ],
    };
  },
};

export const endings: readonly Ending<Sim>[] = [gameOver, noSafeLine, reserve, clash, oneEach];

const when = (holds: boolean): Sight | undefined => (holds ? { values: {} } : undefined);

export const tactics: readonly Tactic<Sim>[] = [
  {
    name: 'steal',
    level: 'easy',
    see: (state, line) => when(state.isSafe(line, 1) && state.isSafe(line, 2)),
  },
  {
    name: 'no-spoil',
    level: 'easy',
    leadsTo: ['reserve', 'clash', 'one-each'],
    see(state, line) {
      const you = state.toMove;
      const before = safeLines(state, you).length;
      const left = after(state, [line], () => safeLines(state, you).length);
      return when(state.isSafe(line, you) && left > 0 && left === before - 1);
    },
  },
];
