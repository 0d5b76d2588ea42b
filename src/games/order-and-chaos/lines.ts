import { range } from '../../base/lists.ts';
import type { Move } from '../../engine/state.ts';
import type { Shape } from '../../scene/scene.ts';
import { otherSymbol, SYMBOLS } from '../kit/xo-board.ts';
import { loop } from '../kit/xo-drawing.ts';
import { cellOf, moveOf, symbolOf, type OrderAndChaos } from './rules.ts';

// What both sides look at: the lines that are still open, and those that need one more mark.

export const openRuns = (state: OrderAndChaos): number[] =>
  range(state.board.runs.length).filter((run) => state.isOpen(run));

export const gapsOf = ({ board }: OrderAndChaos, run: number): number[] =>
  board.runs[run].filter((cell) => board.isEmpty(cell));

/** The moves that would leave an open line lacking `left` marks. */
export function movesLeaving(state: OrderAndChaos, left: number): Move[] {
  const { board } = state;
  const moves = new Set<Move>();
  for (let run = 0; run < board.runs.length; run++) {
    for (const symbol of SYMBOLS) {
      if (board.needs(run, symbol) !== left + 1) continue;
      for (const cell of gapsOf(state, run)) moves.add(moveOf(cell, symbol));
    }
  }
  return [...moves];
}

/** The moves that would complete a line. */
export const finishers = (state: OrderAndChaos): Move[] => movesLeaving(state, 0);

export const blockOf = (move: Move): Move => moveOf(cellOf(move), otherSymbol(symbolOf(move)));

/** The open lines that a move adds to. */
export const runsHelped = ({ board }: OrderAndChaos, move: Move): number[] =>
  board.through[cellOf(move)].filter((run) => board.needs(run, symbolOf(move)) < Infinity);

export const loops = ({ board, grid }: OrderAndChaos, runs: readonly number[]): Shape[] =>
  runs.map((run) => loop(grid, board.runs[run]));
