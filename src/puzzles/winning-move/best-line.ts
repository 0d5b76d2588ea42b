import { bestMove } from '../../engine/analysis.ts';
import { after, searchMoves, stateName } from '../../engine/play.ts';
import { SearchLimit, withinLimit, type Solver } from '../../engine/solver.ts';
import type { Move, Player } from '../../engine/state.ts';

/** Beyond this the ending is too open for its exact length to teach anything. */
const MOST_STATES = 3000;

interface Pace {
  readonly moves: number;
  readonly move?: Move;
}

/** Best play to the end of the game, which keeps to `wanted` for as long as that is best. */
export function bestLineAlong(solver: Solver, wanted: readonly Move[]): Move[] {
  const { state } = solver;
  const isWon = !state.scored && solver.wins(state.toMove);
  const pacer = isWon ? new Pacer(solver, state.toMove) : undefined;
  const from = ([next, ...rest]: readonly Move[]): Move[] => {
    if (state.isOver()) return [];
    const keeps = next !== undefined && solver.valueOf(next) === solver.value(state.toMove);
    const move = keeps ? next : (pacer?.move() ?? bestMove(solver));
    return [move, ...after(state, [move], () => from(keeps ? rest : []))];
  };
  return from(wanted);
}

/** In a won game without scores: the winner's quickest way, and the loser's longest stand. */
class Pacer {
  private readonly known = new Map<string, Pace>();

  constructor(
    private readonly solver: Solver,
    private readonly winner: Player,
  ) {}

  /** Undefined where the ending is too large to time. */
  move(): Move | undefined {
    const limit = this.known.size + MOST_STATES;
    return withinLimit(() => this.pace(limit).move);
  }

  private pace(limit: number): Pace {
    const { state } = this.solver;
    if (state.isOver()) return { moves: 0 };
    const name = stateName(state);
    const known = this.known.get(name);
    if (known) return known;
    if (this.known.size > limit) throw new SearchLimit();

    const isWinner = state.toMove === this.winner;
    let best: Pace | undefined;
    for (const move of searchMoves(state)) {
      if (isWinner && !this.solver.winsWith(move)) continue;
      const moves = 1 + after(state, [move], () => this.pace(limit).moves);
      if (!best || (isWinner ? moves < best.moves : moves > best.moves)) best = { moves, move };
      if (isWinner && moves === 1) break;
    }
    if (!best) throw new Error('the winner has no winning move');
    this.known.set(name, best);
    return best;
  }
}
