import { demand } from '../base/errors.ts';
import { MoveList } from './move-list.ts';
import { after } from './play.ts';
import { signOf } from './state.ts';
import type { GameState, Move, Player } from './state.ts';
import { TranspositionTable, UNBOUNDED } from './table.ts';

export const DEFAULT_MAX_NODES = 5_000_000;

/** The search used up its nodes before it had a proof. */
export class SearchLimit extends Error {}

/** The result of `search`, or undefined if it reached the solver's limit. */
export function withinLimit<T>(search: () => T): T | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof SearchLimit) return undefined;
    throw error;
  }
}

/**
 * Exact alpha-beta search of one game in progress. It follows `state` wherever the caller moves
 * it, and keeps what it has proved. Every answer is exact; when the budget of nodes runs out it
 * throws `SearchLimit`, with the state as it was.
 */
export class Solver {
  nodes = 0;
  private readonly table: TranspositionTable;
  private readonly moves = new MoveList();

  constructor(
    readonly state: GameState,
    private readonly maxNodes = DEFAULT_MAX_NODES,
  ) {
    demand((state.players ?? 2) === 2, 'only games for two players can be solved');
    this.table = new TranspositionTable(state.key().length);
  }

  /** Whether best play leaves `player` a final lead of `margin` or more. */
  reaches(player: Player, margin: number): boolean {
    return this.bound(player, margin) >= margin;
  }

  wins(player: Player): boolean {
    return this.reaches(player, 1);
  }

  winsWith(move: Move): boolean {
    const mover = this.state.toMove;
    return after(this.state, [move], () => this.wins(mover));
  }

  /** The final lead of `player` under best play; in a game without scores, 1, 0 or -1. */
  value(player: Player): number {
    // Narrow searches that close in on the value cost less than one wide one (MTD(f)).
    let upper = this.state.scored ? UNBOUNDED : 1;
    let lower = -upper;
    let guess = 1;
    while (lower < upper) {
      const margin = Math.max(guess, lower + 1);
      guess = this.bound(player, margin);
      if (guess >= margin) lower = guess;
      else upper = guess;
    }
    return lower + 0; // Never -0.
  }

  /** The value of a move for the player who makes it. */
  valueOf(move: Move): number {
    const mover = this.state.toMove;
    return after(this.state, [move], () => this.value(mover));
  }

  /** A lower bound of `margin` or more on the value for `player`, or an upper bound below it. */
  private bound(player: Player, margin: number): number {
    const bound = this.searchFor(player, margin);
    if (this.nodes > this.maxNodes) throw new SearchLimit();
    return bound;
  }

  private searchFor(player: Player, margin: number): number {
    return this.state.toMove === player ? this.search(margin) : -this.search(1 - margin);
  }

  /** Fail-soft alpha-beta for the player to move, with alpha one below `beta`. */
  private search(beta: number): number {
    const { state, table, moves } = this;
    if (++this.nodes > this.maxNodes) return 0;
    const mover = state.toMove;
    if (state.isOver()) return signOf(mover) * state.result();

    const banked = state.banked ? signOf(mover) * state.banked() : 0;
    const entry = table.find(state.key());
    const atStake = state.atStake ? state.atStake() : UNBOUNDED;
    const lower = entry < 0 ? -atStake : table.lower(entry);
    const upper = entry < 0 ? atStake : table.upper(entry);
    if (banked + lower >= beta) return banked + lower;
    if (banked + upper < beta) return banked + upper;

    const start = moves.length;
    if (state.listSearchMoves) state.listSearchMoves(moves);
    else state.listMoves(moves);
    if (entry >= 0) moves.promote(table.bestMove(entry), start);

    let best = -UNBOUNDED;
    let bestMove = moves.at(start);
    for (let index = start; index < moves.length && best < beta; index++) {
      const move = moves.at(index);
      state.make(move);
      const value = this.searchFor(mover, beta);
      state.unmake(move);
      if (value > best) {
        best = value;
        bestMove = move;
      }
    }
    moves.length = start;

    if (this.nodes > this.maxNodes) return 0;
    if (best >= beta) table.store(state.key(), best - banked, upper, bestMove);
    else table.store(state.key(), lower, best - banked, bestMove);
    return best;
  }
}
