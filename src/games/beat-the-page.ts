import type { Phrase } from '../base/phrase.ts';
import type { Random } from '../base/random.ts';
import type { GameState, Move, Player } from '../engine/state.ts';
import { add, type Point } from '../scene/geometry.ts';
import type { Picture } from '../scene/picture.ts';
import type { Shape } from '../scene/scene.ts';
import type { Level } from './ideas.ts';
import type { Options } from './kit/options.ts';

/** What a game says so that the page can play it, in small panels with a number on every move. */
export interface Paneling<S = GameState, O = Options> {
  /** A board that is small enough to print many times. */
  options(level: Level, random: Random): Partial<O>;
  /** Where a move's number goes. A position in which two must touch is not used. */
  spot(state: S, move: Move): Spot;
  /** The size of a number's type, in the units of the picture. */
  readonly numberSize: number;
  /** In place of a level's usual depth, where that would not fit its panels. */
  readonly depth?: Partial<Record<Level, Partial<Depth>>>;
  /** In place of the view's picture without labels. */
  picture?(state: S): Picture;
  /** Picks out a move of the page's, in place of its trace. The move is not yet made. */
  focus?(state: S, move: Move): readonly Shape[];
  /** A few words over a panel, for what its picture does not say. */
  note?(state: S): Phrase | undefined;
  /** Why a game is over, where the usual words for its outcome would not do. */
  ending?(state: S, child: Player): Phrase | undefined;
}

/** The least that a game must offer. */
export interface Depth {
  /** Panels with a move to make. */
  readonly playing: number;
  /** Choices that can lose, on any way to a win. */
  readonly decisions: number;
  /** Those of them at which a beginner's taste may lose. */
  readonly traps: number;
}

export interface Spot {
  readonly at: Point;
  /** Other places, the best first, for when numbers would touch. */
  readonly orElse?: readonly Point[];
  /** Goes under all the numbers, to show which move this one stands for. */
  readonly sign?: readonly Shape[];
}

/** The size of a number that has a space to itself, and of one that shares a square. */
export const NUMBER_SIZE = { alone: 0.6, shared: 0.4 };

/** For a square with two moves: one over the other, each with a sign to the left of its number. */
export function halfOfSquare(center: Point, isUpper: boolean, sign: (at: Point) => Shape[]): Spot {
  const down = isUpper ? -0.23 : 0.23;
  return { at: add(center, [0.165, down]), sign: sign(add(center, [-0.3, down])) };
}
