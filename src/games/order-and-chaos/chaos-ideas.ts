import { pairs, sortBy } from '../../base/lists.ts';
import { phrase, type Phrase } from '../../base/phrase.ts';
import { after } from '../../engine/play.ts';
import type { Move, Player } from '../../engine/state.ts';
import { subtract } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Ending, Side, Tactic } from '../ideas.ts';
import { tag } from '../kit/annotations.ts';
import { otherSymbol } from '../kit/xo-board.ts';
import { SYMBOL_NAMES } from '../kit/xo-text.ts';
import { blockOf, finishers, gapsOf, loops, movesLeaving, openRuns, runsHelped } from './lines.ts';
import { cellOf, CHAOS, ORDER, symbolOf, type OrderAndChaos } from './rules.ts';

/** More loops than this cannot be told apart in a small picture. */
const MOST_PAIRED = 4;

type Pair = readonly [number, number];

/** The open lines, where Order is to move and `player` is Chaos. */
const linesToGuard = (state: OrderAndChaos, player: Player): number[] =>
  player === CHAOS && state.toMove === ORDER && !state.isOver() ? openRuns(state) : [];

/** The symbol that an open line holds, or 0. */
const symbolIn = ({ board }: OrderAndChaos, run: number): number =>
  Math.max(...board.runs[run].map((cell) => board.marks.get(cell)));

/** Pairs of squares, no two with a square in common, such that each list of gaps holds one. */
function pairUp([gaps, ...rest]: readonly number[][], made: Pair[] = []): Pair[] | undefined {
  if (!gaps) return made;
  if (made.some((pair) => pair.every((cell) => gaps.includes(cell)))) return pairUp(rest, made);
  const taken = made.flat();
  for (const pair of pairs(gaps.filter((cell) => !taken.includes(cell)))) {
    const all = pairUp(rest, [...made, pair]);
    if (all) return all;
  }
  return undefined;
}

const allSpoiled: Ending<OrderAndChaos> = {
  name: 'all-spoiled',
  level: 'easy',
  isPlain: true,
  see: (state, player) =>
    player === CHAOS && openRuns(state).length === 0 ? { values: {} } : undefined,
};

const lastLine: Ending<OrderAndChaos> = {
  name: 'last-line',
  level: 'easy',
  see(state, player) {
    const runs = linesToGuard(state, player);
    if (runs.length !== 1) return undefined;
    const [count, symbol] = [gapsOf(state, runs[0]).length, symbolIn(state, runs[0])];
    if (count < 2 || symbol === 0) return undefined;
    return {
      values: { count, letter: SYMBOL_NAMES[symbol], other: SYMBOL_NAMES[otherSymbol(symbol)] },
      marks: () => loops(state, runs),
    };
  },
};

/** Each open line holds a pair of squares, and Chaos answers a mark in one with the other letter. */
const partners: Ending<OrderAndChaos> = {
  name: 'partners',
  level: 'medium',
  see(state, player) {
    const { board, grid } = state;
    const open = linesToGuard(state, player);
    if (open.length === 0 || open.length > MOST_PAIRED) return undefined;
    const runs = sortBy(open, (run) => gapsOf(state, run).length);
    const gaps = runs.map((run) => gapsOf(state, run));
    const found = pairUp(gaps);
    if (!found) return undefined;
    // With an odd square over, Chaos may have to begin a pair, and that must spoil its line.
    const canWait = (grid.count - board.filled) % 2 === 0;
    const canSpoil = found.length === runs.length && runs.every((run) => symbolIn(state, run) > 0);
    if (!canWait && !canSpoil) return undefined;

    const tags = (side: Side): Shape[] =>
      found.flatMap((pair, index) =>
        pair.flatMap((cell) => tag(index + 1, grid.point(cell), side)),
      );
    const isTangled = runs.length > 2 && new Set(gaps.flat()).size < gaps.flat().length;
    const spare = grid.count - board.filled - 2 * found.length;
    return {
      values: { count: runs.length },
      level: isTangled ? 'hard' : 'medium',
      // A mistake has no second picture to show the pairs.
      marks: (winner) => [...loops(state, runs), ...(winner === 'theirs' ? tags(winner) : [])],
      sequel: () => [
        {
          moves: [],
          caption: phrase('partners-caption', {
            otherwise: spare === 0 ? 'none' : canWait ? 'wait' : 'spoil',
          }),
          marks: tags('yours'),
        },
      ],
    };
  },
};

export const endings: readonly Ending<OrderAndChaos>[] = [allSpoiled, lastLine, partners];

/** Whether one mark could leave two ways to finish a line. */
const hasFork = (state: OrderAndChaos): boolean =>
  movesLeaving(state, 1).some((move) => after(state, [move], () => finishers(state).length > 1));

/** Names lines through one square, by the way that they run. Those that overlap count as one. */
function waysOf({ board, grid }: OrderAndChaos, move: Move, runs: readonly number[]): Phrase[] {
  const ways = runs.map((run) => {
    const [one, next] = board.runs[run];
    const [across, down] = subtract(grid.point(next), grid.point(one));
    return down === 0 ? 'across' : across === 0 ? 'down' : across * down > 0 ? 'falling' : 'rising';
  });
  const square = grid.name(cellOf(move));
  const [column, row] = [square.slice(0, 1), square.slice(1)];
  return [...new Set(ways)].map((way) => phrase('line-way', { way, column, row }));
}

const isQuiet = (state: OrderAndChaos, move: Move): boolean =>
  state.toMove === CHAOS &&
  finishers(state).length === 0 &&
  after(state, [move], () => finishers(state).length === 0);

export const tactics: readonly Tactic<OrderAndChaos>[] = [
  {
    name: 'block-now',
    level: 'easy',
    see(state, move) {
      if (state.toMove !== CHAOS || !finishers(state).includes(blockOf(move))) return undefined;
      const [other, letter] = [move, blockOf(move)].map((each) => SYMBOL_NAMES[symbolOf(each)]);
      const full = runsHelped(state, blockOf(move)).filter((run) => gapsOf(state, run).length < 2);
      return { values: { letter, other, lines: waysOf(state, move, full) } };
    },
  },
  {
    name: 'spoil-two',
    level: 'easy',
    see(state, move) {
      if (!isQuiet(state, move)) return undefined;
      const spoiled = runsHelped(state, blockOf(move)).filter((run) => symbolIn(state, run) > 0);
      const lines = waysOf(state, move, spoiled);
      return lines.length > 1 ? { values: { lines, open: openRuns(state).length } } : undefined;
    },
  },
  {
    name: 'get-there-first',
    level: 'medium',
    leadsTo: ['partners'],
    see: (state, move) =>
      isQuiet(state, move) && hasFork(state) && !after(state, [move], () => hasFork(state))
        ? { values: {} }
        : undefined,
  },
];
