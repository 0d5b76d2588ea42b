import { after, isBlunder, legalMoves } from '../../engine/play.ts';
import type { Solver } from '../../engine/solver.ts';
import type { GameState, Move } from '../../engine/state.ts';
import type { Game, Level } from '../../games/game.ts';
import type { Prover } from './proof.ts';

const USUAL_PROOF_SIZES: Readonly<Record<Level, number>> = { easy: 5, medium: 15, hard: 80 };

/** A turn can be many moves long, and a young child cannot hold more than this in mind. */
const LONGEST_EASY_PROOF = 6;

/** How much work a puzzle is for a person. */
export interface Effort {
  /** The positions in the smallest proof, the puzzle's own included. */
  readonly size: number;
  /** How many of the solver's own turns deep that proof goes, the first included. */
  readonly turns: number;
  /** Both players' moves on that proof's longest branch. */
  readonly length: number;
  /** Whether a player who avoids blunders and otherwise follows temptation goes wrong. */
  readonly obviousFails: boolean;
  /** Whether every other move is a plain blunder, so that the answer is found without the proof. */
  readonly isForced: boolean;
}

export function proofSizes(game: Game): Readonly<Record<Level, number>> {
  return game.puzzles.proofSizes ?? USUAL_PROOF_SIZES;
}

/** The winning moves among all the legal ones, up to `most` of them. */
export function winningMoves(solver: Solver, most = Infinity): Move[] {
  const winners: Move[] = [];
  for (const move of legalMoves(solver.state)) {
    if (solver.winsWith(move) && winners.push(move) >= most) break;
  }
  return winners;
}

export function obviousFails(game: Game, state: GameState, answer: Move): boolean {
  const toBeat = game.puzzles.appeal(state, answer);
  return legalMoves(state).some(
    (move) => game.puzzles.appeal(state, move) > toBeat && !isBlunder(state, move),
  );
}

/** Undefined if the proof would have more than `limit` positions. */
export function measureEffort(
  game: Game,
  state: GameState,
  prover: Prover,
  answer: Move,
  limit: number,
): Effort | undefined {
  const proof = after(state, [answer], () => prover.prove(limit - 1));
  if (!proof) return undefined;
  return {
    size: proof.size + 1,
    turns: proof.turns + 1,
    length: proof.length + 1,
    obviousFails: obviousFails(game, state, answer),
    isForced: legalMoves(state).every((move) => move === answer || isBlunder(state, move)),
  };
}

/** The levels do not overlap, and a position that suits none is not printed. */
export function levelOf(game: Game, effort: Effort): Level | undefined {
  const { size, turns, length } = effort;
  const most = proofSizes(game);
  if (size <= most.easy) return turns <= 2 && length <= LONGEST_EASY_PROOF ? 'easy' : undefined;
  if (size <= most.medium) return turns >= 2 && !effort.isForced ? 'medium' : undefined;
  const { hardTurns = 3 } = game.puzzles;
  return size <= most.hard && turns >= hardTurns && effort.obviousFails ? 'hard' : undefined;
}
