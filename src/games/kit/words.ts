import { phrase, type Phrase } from '../../base/phrase.ts';
import type { GameState, Player } from '../../engine/state.ts';

/** What the catalogue calls a player in this game. */
export const role = (player: Player): Phrase => phrase(`role-${player}`);

/** The status line of a game in which points are made along the way. */
export function scoreSoFar(state: GameState): Phrase[] {
  const [one, two] = state.scores?.() ?? [];
  return [phrase('score-so-far', { one, two })];
}

/** The letter of each player in a diagram, by the player's number. */
export const PLAYER_LETTERS = ' ABC';
