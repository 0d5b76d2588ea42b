import { after, legalMoves, stateName } from '../../src/engine/play.ts';
import { signOf, type GameState, type Player } from '../../src/engine/state.ts';

// References for the solver. They try every legal move and use none of a game's shortcuts.

export class TooLarge extends Error {}

/** The final lead of `player`, with no pruning and no table. */
export function minimax(state: GameState, player: Player, budget = { nodes: Infinity }): number {
  if (--budget.nodes < 0) throw new TooLarge();
  if (state.isOver()) return signOf(player) * state.result() + 0;
  const values = legalMoves(state).map((move) =>
    after(state, [move], () => minimax(state, player, budget)),
  );
  return state.toMove === player ? Math.max(...values) : Math.min(...values);
}

/** Whether `player` wins. It remembers states, to reach positions as large as hard puzzles. */
export function minimaxWins(
  state: GameState,
  player: Player,
  known = new Map<string, boolean>(),
): boolean {
  if (state.isOver()) return signOf(player) * state.result() > 0;
  const name = stateName(state);
  const winsAfter = (move: number) => after(state, [move], () => minimaxWins(state, player, known));
  const wins =
    known.get(name) ??
    (state.toMove === player
      ? legalMoves(state).some(winsAfter)
      : legalMoves(state).every(winsAfter));
  known.set(name, wins);
  return wins;
}

/** The number of move sequences of each length from 1 to `depth`. */
export function countSequences(state: GameState, depth: number) {
  const counts = Array.from({ length: depth }, () => 0);
  const walk = (ply: number) => {
    const moves = legalMoves(state);
    counts[ply] += moves.length;
    if (ply + 1 < depth) for (const move of moves) after(state, [move], () => walk(ply + 1));
  };
  walk(0);
  return counts;
}
