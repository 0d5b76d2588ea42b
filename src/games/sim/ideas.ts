import { phrase, type Values } from '../../base/phrase.ts';
import { after } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import type { Ending, Sight, Tactic } from '../ideas.ts';
import { gameOver } from '../kit/endings.ts';
import { numbered } from './drawing.ts';
import type { Sim } from './rules.ts';
import { clashesAmong, freeLines, safeLines, usable } from './safe-lines.ts';

/** More safe lines than this for the loser, and the count is no longer plain to see. */
const MOST_COUNTED = { easy: 2, atAll: 5 };

/** The loser's lines go in one picture and the winner's in the next, since both would crowd it. */
function counted(state: Sim, player: Player, theirs: Move[], yours: Move[], values: Values): Sight {
  const inWords = (lines: readonly Move[]): string =>
    lines.map((each) => theirs.indexOf(each) + 1).join('+');
  const clashes = clashesAmong(state, rivalOf(player), theirs).map(inWords);
  return {
    values: { ...values, clashes, clashCount: clashes.length },
    marks: (winner) =>
      winner === 'yours'
        ? numbered(state, [theirs, 'theirs'])
        : numbered(state, [theirs, 'yours'], [yours, 'theirs']),
    sequel: () =>
      [
        {
          moves: [],
          caption: phrase('outlast-caption', { ...values, own: yours.length }),
          marks: numbered(state, [yours, 'yours']),
        },
      ].filter(() => yours.length > 0),
  };
}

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
  const own = safeLines(state, player).filter((move) => !theirs.includes(move));
  const yours = usable(state, player, own).slice(0, most);
  if (yours.length < most || !lasts(state, most)) return undefined;
  return {
    ...counted(state, player, theirs, yours, { count: theirs.length, most, shares: 'no' }),
    level: countsClashes || most > MOST_COUNTED.easy ? 'medium' : 'easy',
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
function sharing(state: Sim, player: Player, countsClashes: boolean): Sight | undefined {
  const theirs = losersLines(state, player);
  const shared = theirs?.filter((move) => state.isSafe(move, player));
  if (!theirs || shared?.length !== 2) return undefined;
  const others = theirs.filter((move) => !shared.includes(move));
  const withEach = shared.map((one) => usable(state, rivalOf(player), [one, ...others]).length);
  const most = countsClashes ? Math.max(...withEach) : others.length + 1;
  if (countsClashes && most > others.length) return undefined;

  const goesWithEither = (move: Move): boolean =>
    shared.every((one) => state.supposing(one, player, () => state.isSafe(move, player)));
  const own = safeLines(state, player).filter((at) => !shared.includes(at) && goesWithEither(at));
  const yours = usable(state, player, own).slice(0, most - 1);
  const isEnough = shared.every((one) => usable(state, player, [one, ...yours]).length === most);
  if (!isEnough || !lasts(state, most)) return undefined;
  return {
    ...counted(state, player, [...shared, ...others], yours, {
      count: others.length,
      most,
      shares: 'yes',
    }),
    ideas: countsClashes ? ['clash'] : [],
  };
}

const oneEach: Ending<Sim> = {
  name: 'one-each',
  level: 'medium',
  see: (state, player) => sharing(state, player, false),
};

export const shareAndClash: Ending<Sim> = {
  name: 'share-and-clash',
  level: 'hard',
  see: (state, player) => sharing(state, player, true),
};

export const endings: readonly Ending<Sim>[] = [
  gameOver,
  noSafeLine,
  reserve,
  clash,
  oneEach,
  shareAndClash,
];

const when = (holds: boolean): Sight | undefined => (holds ? { values: {} } : undefined);

export const tactics: readonly Tactic<Sim>[] = [
  {
    name: 'steal',
    level: 'easy',
    see: (state, move) => when(state.isSafe(move, 1) && state.isSafe(move, 2)),
  },
  {
    name: 'no-spoil',
    level: 'easy',
    leadsTo: ['reserve', 'clash', 'one-each', 'share-and-clash'],
    see(state, move) {
      const you = state.toMove;
      const before = safeLines(state, you).length;
      const left = after(state, [move], () => safeLines(state, you).length);
      return when(state.isSafe(move, you) && left > 0 && left === before - 1);
    },
  },
];
