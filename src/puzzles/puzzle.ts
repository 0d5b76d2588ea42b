import { memoize } from '../base/lists.ts';
import type { Phrase } from '../base/phrase.ts';
import type { Move } from '../engine/state.ts';
import type { Game, Level } from '../games/game.ts';
import { stateOf, type Position } from '../games/position.ts';

/** What a puzzle of any kind has to say, once it is proved. */
export interface Solution {
  /** Each right answer, in brief. A user's own position may have several, or none. */
  readonly answers: readonly Phrase[];
  readonly hint?: Phrase;
  readonly headline: Phrase;
  /** Paragraphs, each a list of sentences. */
  readonly explanation: readonly (readonly Phrase[])[];
  /** The moves that the key plays out. */
  readonly line: readonly Move[];
  /** Sorts the puzzles of one level. */
  readonly effort: number;
}

/** The one record of a puzzle, wherever it came from and wherever it goes. */
export interface Puzzle extends Solution {
  readonly kind: PuzzleKindName;
  readonly position: Position;
  /** The id of the catalogue's entry whose words go with it. */
  readonly entryId: string;
  /** A user's own position has no code, and perhaps no level. */
  readonly level?: Level;
  readonly code?: string;
  /** The player whom it is meant for, and that player's place among the others. */
  readonly owner?: { readonly name: string; readonly place: number };
}

export type PuzzleKindName = 'winning-move';

/** Equal for twins: positions of one game that are the same but for a turn or a reflection. */
export const identityOf = (position: Position): string =>
  position.game.puzzles.identity(stateOf(position));

/** Tells whether a position is the twin of one of these. */
export function twinOf(positions: readonly Position[]): (position: Position) => boolean {
  const identities = memoize(
    (game: Game) => new Set(positions.filter((each) => each.game === game).map(identityOf)),
  );
  return (position) =>
    identities(position.game).size > 0 && identities(position.game).has(identityOf(position));
}
