import { analyze, type AnalysisOptions } from '../engine/analysis.ts';
import { legalMoves, winnerOf } from '../engine/play.ts';
import type { GameState } from '../engine/state.ts';
import { diagramOf, stateOf, writeLine, type Position } from '../games/position.ts';
import type { ShownPosition, SolvedPosition, Verdict } from './shapes.ts';

export function showPosition(position: Position): ShownPosition {
  const { game } = position;
  const state = stateOf(position);
  return {
    game: game.id,
    toMove: state.toMove,
    over: state.isOver(),
    winner: winnerOf(state),
    legalMoves: legalMoves(state).map((move) => game.notation.write(state, move)),
    ...(state.scored && { scores: state.scores?.() }),
    diagram: diagramOf(game, state),
  };
}

export function solvePosition(position: Position, options: AnalysisOptions): SolvedPosition {
  const { game } = position;
  const state = stateOf(position);
  const { value, moves, line } = analyze(state, options);
  return {
    game: game.id,
    toMove: state.toMove,
    ...verdict(state, value),
    moves: moves.map((each) => ({
      move: game.notation.write(state, each.move),
      ...verdict(state, each.value),
    })),
    line: writeLine(game, state, line),
  };
}

function verdict({ scored }: GameState, value: number | undefined): Verdict {
  if (value === undefined) return { outcome: 'unknown', margin: null };
  return {
    outcome: value > 0 ? 'win' : value < 0 ? 'loss' : 'draw',
    margin: scored ? value : null,
  };
}
