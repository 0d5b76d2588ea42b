import { maxBy, minBy, sum } from '../../base/lists.ts';
import { phrase, type Phrase } from '../../base/phrase.ts';
import { letter } from '../../boards/grid.ts';
import { after, legalMoves } from '../../engine/play.ts';
import type { Move } from '../../engine/state.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Aside, Ending, Side, Sight, Tactic } from '../ideas.ts';
import { gameOver } from '../kit/endings.ts';
import {
  countsOf,
  groupMarks,
  groupSizes,
  rowsInPlay,
  singleMarks,
  twinMarks,
  twinRows,
  unpairedIn,
} from './groups.ts';
import { countOf, rowOf, taking, type Nim } from './rules.ts';

const longRows = (state: Nim): number[] => rowsInPlay(state).filter((row) => state.leftIn(row) > 1);

const unpaired = (state: Nim): number => unpairedIn(countsOf(state));

/** What a row must lose to pair every group. It is positive only in a row where that can be done. */
const surplusIn = (state: Nim, row: number): number =>
  state.leftIn(row) - (state.leftIn(row) ^ unpaired(state));

/** Your answer to a move: its copy among twins, or else one that pairs every group again. */
function answerTo(state: Nim, move: Move): Move {
  const { twins, rest } = twinRows(state);
  const pair = rest.length === 0 && twins.find((rows) => rows.includes(rowOf(move)));
  if (pair) return taking(sum(pair) - rowOf(move), countOf(move));
  return after(state, [move], () => {
    const row = maxBy(rowsInPlay(state), (each) => surplusIn(state, each));
    return taking(row, surplusIn(state, row));
  });
}

/**
 * A move of the rival's and your answer, to show how pairs are kept. It comes as near to the end as
 * it can but keeps two long rows, so two rows of two have none. A mere copy teaches least.
 */
function exchange(state: Nim): Move[] | undefined {
  const exchanges = legalMoves(state).flatMap((move) => {
    const moves = [move, answerTo(state, move)];
    const long = after(state, moves, () => longRows(state).length);
    const [theirs, yours] = moves.map(countOf);
    const cost = long + (theirs === yours ? 0.5 : 0) + (theirs + yours) / 1000;
    return long >= 2 ? [{ moves, cost }] : [];
  });
  return exchanges.length > 0 ? minBy(exchanges, ({ cost }) => cost).moves : undefined;
}

/** Where the last mark loses: play on until one long row is left, and break the pattern there. */
function finish(state: Nim, caption: Phrase, earlier: readonly Move[] = []): Aside {
  const more = longRows(state).length > 2 ? exchange(state) : undefined;
  if (more) return after(state, more, () => finish(state, caption, [...earlier, ...more]));
  const [theirs, yours] = longRows(state);
  const moves = [
    taking(theirs, state.leftIn(theirs) - 1),
    taking(yours, state.leftIn(yours) - (rowsInPlay(state).length % 2)),
  ];
  const marks = after(state, moves, () => singleMarks(state, 'yours'));
  return { moves: [...earlier, ...moves], caption, marks };
}

/** A picture for each of `captions`, which share one exchange between them, and then the finish. */
function pairsKept(
  state: Nim,
  marks: (state: Nim, side: Side) => Shape[],
  captions: readonly string[],
  exception = 'exception',
): Aside[] {
  const moves = exchange(state) ?? [];
  const size = moves.length / captions.length;
  const shown = (moves.length > 0 ? captions : []).map((name, index) => ({
    moves: moves.slice(index * size, (index + 1) * size),
    caption: phrase(`${name}-caption`),
    marks: after(state, moves.slice(0, (index + 1) * size), () => marks(state, 'yours')),
  }));
  if (state.lastWins) return shown;
  return [...shown, after(state, moves, () => finish(state, phrase(`${exception}-caption`)))];
}

const singles: Ending<Nim> = {
  name: 'singles',
  level: 'easy',
  see(state, player) {
    const count = rowsInPlay(state).length;
    if (state.toMove === player || count === 0 || longRows(state).length > 0) return undefined;
    if ((count % 2 === 0) !== state.lastWins) return undefined;
    return { values: { count }, marks: (winner) => singleMarks(state, winner) };
  },
};

/** An ending in which the rival is to move and every group has a partner, told in its own way. */
function balanced(
  idea: Pick<Ending<Nim>, 'name' | 'level'>,
  see: (state: Nim) => Sight | undefined,
): Ending<Nim> {
  return {
    ...idea,
    see: (state, player) =>
      state.toMove !== player && unpaired(state) === 0 && longRows(state).length > 0
        ? see(state)
        : undefined,
  };
}

const twins = balanced({ name: 'twins', level: 'easy' }, (state) => {
  const { twins: pairs, rest } = twinRows(state);
  if (rest.length > 0) return undefined;
  const count = Math.max(...countsOf(state));
  // Where the last mark loses, copying stops short of the end, and in two rows of two it never starts.
  const shortPlan = pairs.length === 1 && count === 2 ? 'leaveOne' : 'copyFirst';
  return {
    values: { pairs: pairs.length, count, plan: state.lastWins ? 'copy' : shortPlan },
    level: pairs.length === 1 ? 'easy' : 'medium',
    marks: (winner) => twinMarks(state, winner),
    sequel: () =>
      pairsKept(state, twinMarks, ['copy'], pairs.length === 1 ? 'two-rows' : undefined),
  };
});

const oneTwoThree = balanced({ name: 'one-two-three', level: 'medium' }, (state) => {
  const { twins: pairs, rest } = twinRows(state);
  if (rest.map((row) => state.leftIn(row)).join() !== '1,2,3') return undefined;
  const [one, , three] = rest;
  const moves = [taking(one, 1), taking(three, 1)];
  // With nothing else on the board, four of the six replies lead straight to single marks.
  const endsSoon = pairs.length === 0 && !state.lastWins;
  return {
    values: { pairs: pairs.length },
    otherwise: endsSoon ? phrase('one-two-three-otherwise') : undefined,
    level: pairs.length === 0 ? 'medium' : 'hard',
    ideas: [twins.name],
    marks: (winner) => twinMarks(state, winner),
    sequel: () =>
      after(state, moves, () => [
        {
          moves,
          caption: phrase(endsSoon ? 'two-and-two-caption' : 'even-up-caption'),
          marks: twinMarks(state, 'yours'),
        },
        ...pairsKept(state, twinMarks, ['copy'], endsSoon ? 'two-rows' : undefined),
      ]),
  };
});

const groups = balanced({ name: 'groups', level: 'hard' }, (state) => ({
  values: {},
  marks: (winner) => groupMarks(state, winner),
  sequel: () => pairsKept(state, groupMarks, ['unpaired', 'mend']),
}));

export const endings = [gameOver, singles, twins, oneTwoThree, groups];

/** How to find the move that pairs the groups: by the biggest one that has no partner. */
const oddGroup: Tactic<Nim> = {
  name: 'odd-group',
  level: 'hard',
  leadsTo: [groups.name],
  see(state, move) {
    if (countOf(move) !== surplusIn(state, rowOf(move))) return undefined;
    const [sizes, left] = [groupSizes(state), state.leftIn(rowOf(move)) - countOf(move)];
    const [biggest] = sizes.filter((size) => size & unpaired(state));
    const needed = sizes.filter((size) => size & left).join('+');
    return { values: { sizes, biggest, row: letter(rowOf(move)), needed, left } };
  },
};

export const tactics = [oddGroup];
