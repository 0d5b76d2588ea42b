import { legalMoves, stateName } from '../src/engine/play.ts';
import { signOf, type GameState } from '../src/engine/state.ts';

export class OutOfNodes extends Error {}

/**
 * What the solver is measured against: a plain alpha-beta with a `Map` on string keys. It runs
 * the same rules as the product, and uses none of a game's move orders or shortcuts.
 */
export class Baseline {
  nodes = 0;
  private readonly bounds = new Map<string, { lower: number; upper: number }>();

  constructor(
    private readonly state: GameState,
    private readonly maxNodes = Infinity,
  ) {}

  /** The final lead of the player to move. */
  value(): number {
    const most = this.state.scored ? Infinity : 1;
    return this.search(-most, most) + 0;
  }

  private search(alpha: number, beta: number): number {
    const { state } = this;
    if (++this.nodes > this.maxNodes) throw new OutOfNodes();
    const mover = state.toMove;
    if (state.isOver()) return signOf(mover) * state.result();

    const name = stateName(state);
    const { lower, upper } = this.bounds.get(name) ?? { lower: -Infinity, upper: Infinity };
    if (lower >= beta || lower === upper) return lower;
    if (upper <= alpha) return upper;

    let best = -Infinity;
    for (const move of legalMoves(state)) {
      const least = Math.max(alpha, best);
      state.make(move);
      const value = state.toMove === mover ? this.search(least, beta) : -this.search(-beta, -least);
      state.unmake(move);
      best = Math.max(best, value);
      if (best >= beta) break;
    }
    this.bounds.set(name, {
      lower: best > alpha ? best : lower,
      upper: best < beta ? best : upper,
    });
    return best;
  }
}
