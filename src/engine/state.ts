import type { MoveList } from './move-list.ts';
import type { Budget, Shortcuts } from './shortcuts.ts';

export type Player = 1 | 2 | 3;

/** A small whole number that a game gives its own meaning. Rising order is the order to list. */
export type Move = number;

export const TWO_PLAYERS: readonly Player[] = [1, 2];

export const rivalOf = (player: Player): Player => (player === 1 ? 2 : 1);

/** 1 for player 1 and -1 for player 2: turns player 1's lead into this player's, and back. */
export const signOf = (player: Player): number => (player === 1 ? 1 : -1);

/** The same, for a search: it never gives -0, which would take it off whole-number arithmetic. */
export const leadOf = (player: Player, lead: number): number => (player === 1 ? lead : 0 - lead);

/**
 * A game in progress, changed in place. The state says who moves next, which covers extra turns,
 * skipped turns and turns of two steps. The solver calls these members millions of times a
 * second, so they should not allocate.
 */
export interface GameState {
  readonly toMove: Player;
  /** Whether `result` is a margin of points, or only says who won. */
  readonly scored: boolean;
  /** Two, unless it says otherwise. */
  readonly players?: number;

  isOver(): boolean;
  /** Adds every legal move. Called only before the end, when there must be at least one. */
  listMoves(moves: MoveList): void;
  make(move: Move): void;
  /** Takes back the move that was made last. */
  unmake(move: Move): void;
  /** At the end: player 1's lead, or 1, 0 or -1 for player 1's win, a draw or a loss. */
  result(): number;
  /**
   * The whole state, packed into an array of fixed length; never a hash. States with equal keys
   * must have the same future for the player to move, apart from what is `banked`.
   */
  key(): Int32Array;

  /** Each player's points so far, in a scored game. */
  scores?(): number[];
  /** The part of player 1's lead that the key leaves out, so that more states share a key. */
  banked?(): number;
  /** The most that the `banked` lead can still change, either way. */
  atStake?(): number;
  /** Adds the moves that a person would weigh, likeliest first. A best move must be among them. */
  listSearchMoves?(moves: MoveList): void;
  /** The game's shortcuts for this state. `startOf` adds them, so the rules need not know of them. */
  shortcuts?: (budget: Budget) => Shortcuts | undefined;
  /** At the end of a game that may have three players: who won, or null for a draw. */
  winner?(): Player | null;
}
