import type { Phrase, Values } from '../base/phrase.ts';
import type { Move, Player } from '../engine/state.ts';
import type { Shape } from '../scene/scene.ts';

// What a game's keys are made of. docs/puzzles.md says how they become an argument and a level.

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** In a key's pictures, black marks are yours and white marks are your rival's. */
export type Side = 'yours' | 'theirs';

/** A rung of a game's ladder. Its words are in keys.yaml, as `NAME-title`, `NAME-why` and so on. */
export interface Idea {
  readonly name: string;
  readonly level: Level;
}

/** A count, a pairing or a rule that wins against every reply, and that a person can check. */
export interface Ending<S> extends Idea {
  /** So plain that, after a careless reply, a few words with no values tell it. */
  readonly isPlain?: boolean;
  /** Only a check of the count, so the tactic that leads to it makes the better title. */
  readonly isCheck?: boolean;
  /** It must never hold unless `player` wins. Either side may be to move, or the game be over. */
  see(state: S, player: Player): Sight | undefined;
}

/** A test that picks a move out from the others, for what it does. It is the way into a puzzle. */
export interface Tactic<S> extends Idea {
  /** The endings that it works toward. With any other it would be a coincidence, not the reason. */
  readonly leadsTo?: readonly string[];
  /** `move` is legal, and not yet made. */
  see(state: S, move: Move): Sight | undefined;
}

/** An idea as it shows in one position. Its functions are called with the state still there. */
export interface Sight {
  readonly values: Values;
  /** In place of the idea's own, where there is more to count, or less. */
  readonly level?: Level;
  /** The names of the other ideas that an ending is made of here. */
  readonly ideas?: readonly string[];
  /**
   * What is counted. A tactic's go on the picture after its move. `winner` is the side that the
   * idea serves: 'theirs' where it shows why a mistake fails.
   */
  marks?(winner: Side): Shape[];
  /** How an ending is played out, where a child could still go wrong. Each follows the last. */
  sequel?(): Aside[];
  /** What to do about the replies that the sequel does not show. Its name ends in `-otherwise`. */
  readonly otherwise?: Phrase;
}

/** Some moves, and what to say and to mark once they are made. */
export interface Aside {
  readonly moves: readonly Move[];
  readonly caption: Phrase;
  readonly marks?: readonly Shape[];
  /** In a sequel: another way to play on from the ending, and not from the picture before. */
  readonly isInstead?: boolean;
}
