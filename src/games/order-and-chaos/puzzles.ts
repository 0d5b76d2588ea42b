import { range } from '../../base/lists.ts';
import { phrase, type Phrase } from '../../base/phrase.ts';
import { Grid, type Size } from '../../boards/grid.ts';
import { after, legalMoves } from '../../engine/play.ts';
import type { Move } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import type { Level } from '../ideas.ts';
import { placesIdentity } from '../kit/identity.ts';
import { symmetriesOf } from '../kit/symmetric-key.ts';
import { otherSymbol } from '../kit/xo-board.ts';
import { runName } from '../kit/xo-text.ts';
import { nameMove } from './drawing.ts';
import { cellOf, CHAOS, ORDER, symbolOf, type OrderAndChaos } from './rules.ts';

type Options = { size: Size; line: number };

const SMALL: Options = { size: '4x4', line: 4 };
const WIDE: Options = { size: '5x4', line: 4 };
const USUAL: Options = { size: '6x6', line: 5 };

/** Deep endings with one right move are rare on the usual board. */
const BOARDS: Readonly<Record<Level, readonly Options[]>> = {
  easy: [SMALL, WIDE],
  medium: [SMALL, SMALL, USUAL],
  hard: [SMALL, SMALL, SMALL, WIDE],
};

const openRuns = (state: OrderAndChaos): number[] =>
  range(state.board.runs.length).filter((run) => state.isOpen(run));

const runNames = ({ board, grid }: OrderAndChaos, runs: readonly number[]): Phrase[] =>
  runs.map((run) => runName(grid, board.runs[run]));

/** The moves that would complete a line. */
const finishers = (state: OrderAndChaos): Move[] =>
  legalMoves(state).filter((move) => state.board.completes(cellOf(move), symbolOf(move)));

export const puzzles: Puzzling<OrderAndChaos, Options> = {
  options(level, random, { size, line }) {
    if (line) return { size: `${line + 1}x${line + 1}` };
    if (!size) return random.pick(BOARDS[level]);
    const { columns, rows } = Grid.of(size);
    return { line: Math.min(5, Math.max(columns, rows)) };
  },
  hasRoles: true,
  proofSizes: { easy: 2, medium: 7, hard: 80 },

  /**
   * A beginner sees only the fullest line through a square, and the marks beside it. Order adds to
   * them and Chaos spoils them. Both do so mildly, or the game would be decided too early.
   */
  appeal({ board, grid, line, toMove }, move) {
    const cell = cellOf(move);
    const symbol = toMove === ORDER ? symbolOf(move) : otherSymbol(symbolOf(move));
    const fullest = Math.max(
      0,
      ...board.through[cell].map((run) => line - board.needs(run, symbol)),
    );
    const beside = grid.around(cell).filter((next) => board.marks.get(next) === symbol).length;
    return (fullest + beside / 4) * (toMove === ORDER ? 0.05 : 0.3);
  },

  /** Where open lines have two gaps each and share none, Chaos spoils whichever Order adds to. */
  isWon(state, player) {
    if (player !== CHAOS) return false;
    const { board } = state;
    const gaps = openRuns(state).map((run) => board.runs[run].filter((at) => board.isEmpty(at)));
    const all = gaps.flat();
    return gaps.every(({ length }) => length >= 2) && new Set(all).size === all.length;
  },

  /** Swapping every X and O changes nothing either. */
  identity({ board: { marks }, grid }) {
    const symmetries = symmetriesOf(grid);
    return [
      placesIdentity(symmetries, (cell) => marks.get(cell)),
      placesIdentity(symmetries, (cell) => marks.get(cell) && otherSymbol(marks.get(cell))),
    ].toSorted()[0];
  },

  endings: [gameOver],
  tactics: [],
  explain: (solution) =>
    solution.state.toMove === ORDER ? explainOrder(solution) : explainChaos(solution),

  snapshot: {
    pack({ board, grid }, digits) {
      for (const cell of grid.cells) digits.digit(board.marks.get(cell), 3);
    },
    unpack: ({ board, grid }, digits) => board.fill(grid.cells.map(() => digits.digit(3))),
  },
};

function explainOrder({ state, answer, line }: ProvedMove<OrderAndChaos>): Idea | undefined {
  const { board, grid } = state;
  const [cell, symbol] = [cellOf(answer), symbolOf(answer)];
  const run = after(state, line, () => runName(grid, board.completeRuns()[0]));
  if (board.completes(cell, symbol)) return phrase('finish', { run });

  const threats = after(state, [answer], () => finishers(state));
  if (threats.length > 1) {
    return phrase('fork', { threats: threats.map((move) => nameMove(state, move)) });
  }
  if (threats.length === 1) {
    return phrase('force', { square: grid.name(cellOf(threats[0])), run });
  }
  const grown = board.through[cell].filter((each) => board.needs(each, symbol) < Infinity);
  if (grown.length === 0) return undefined;
  return phrase('build', { count: grown.length, runs: runNames(state, grown), run });
}

function explainChaos({ state, answer }: ProvedMove<OrderAndChaos>): Idea | undefined {
  const left = after(state, [answer], () => openRuns(state));
  const spoiled = openRuns(state).filter((run) => !left.includes(run));
  const values = {
    count: spoiled.length,
    runs: runNames(state, spoiled),
    rest: phrase('lines-left', { count: left.length, runs: runNames(state, left) }),
  };
  const threat = finishers(state).at(0);
  if (threat !== undefined) return phrase('block', { ...values, threat: nameMove(state, threat) });
  return spoiled.length > 0 ? phrase('spoil', values) : undefined;
}
