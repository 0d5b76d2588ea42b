import { legalMoves } from '../engine/play.ts';
import { Solver, withinLimit } from '../engine/solver.ts';
import { rivalOf, type Move, type Player } from '../engine/state.ts';
import { stateOf, type Position } from '../games/position.ts';

/** How a position ends when both sides play their best. */
export interface Result {
  /** Null for a draw. */
  readonly winner: Player | null;
  /** The winner's final lead. Null for a draw, and in a game without scores. */
  readonly margin: number | null;
  /** Every move with which the player to move wins, by any margin. */
  readonly winningMoves: Move[];
}

/** Undefined unless the solver proves all of the result within `maxNodes`. */
export function whoWins(position: Position, maxNodes?: number): Result | undefined {
  const state = stateOf(position);
  const mover = state.toMove;
  const solver = new Solver(state, maxNodes);
  return withinLimit(() => {
    const value = solver.value(mover);
    if (value === 0) return { winner: null, margin: null, winningMoves: [] };
    const winning = value > 0 ? legalMoves(state).filter((move) => solver.winsWith(move)) : [];
    return {
      winner: value > 0 ? mover : rivalOf(mover),
      margin: state.scored ? Math.abs(value) : null,
      winningMoves: winning,
    };
  });
}
