import { analyze } from '../engine/analysis.ts';
import type { AnalysisOptions } from '../engine/analysis.ts';
import { legalMoves, winnerOf } from '../engine/play.ts';
import type { GameState, Player } from '../engine/state.ts';

import { diagramOf, stateOf, writeLine } from '../games/position.ts';
import type { Position } from '../games/position.ts';

/** A position as it stands, with no search. */
export interface ShownPosition {
  readonly game: string;
  readonly toMove: Player;
  readonly over: boolean;
  /** Null for a draw, and for a game that is not over. */
  readonly winner: Player | null;
  readonly legalMoves: readonly string[];
  /** Each player's points so far, in a scored game. */
  readonly scores?: readonly number[];
  readonly diagram: string;
}

export type Outcome = 'win' | 'draw' | 'loss' | 'unknown';

export interface Verdict {
  readonly outcome: Outcome;
  /** The final lead, in a scored game that was solved. Otherwise null. */
  readonly margin: number | null;
}

/** Every verdict is exact, and for the player to move. */
export interface SolvedPosition extends Verdict {
  readonly game: string;
  readonly toMove: Player;
  readonly moves: readonly (Verdict & { readonly move: string })[];
  /** Best play to the end of the game. */
  readonly line: readonly string[];
}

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
