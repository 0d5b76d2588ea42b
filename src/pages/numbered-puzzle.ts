import type { Entry } from '../catalogue/entry.ts';
import type { Voice } from '../catalogue/voice.ts';
import type { GameState } from '../engine/state.ts';
import type { Level } from '../games/game.ts';
import { stateOf } from '../games/position.ts';
import type { Key } from '../puzzles/key.ts';

/** A puzzle to print. A user's own position has neither level nor code. */
export interface PuzzleToPrint {
  readonly entry: Entry;
  readonly key: Key;
  readonly level?: Level;
  readonly code?: string;
}

export interface NumberedPuzzle extends PuzzleToPrint {
  readonly number: number;
  readonly state: GameState;
  /** Speaks of this puzzle's game and options, to the player who is to move. */
  readonly voice: Voice;
}

export function numberPuzzles(voice: Voice, puzzles: readonly PuzzleToPrint[]): NumberedPuzzle[] {
  return puzzles.map((puzzle, index) => {
    const { position } = puzzle.key;
    const state = stateOf(position);
    return {
      ...puzzle,
      number: index + 1,
      state,
      voice: voice.forGame(puzzle.entry, position.options).to(state.toMove),
    };
  });
}
