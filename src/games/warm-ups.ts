import type { Move, Player } from '../engine/state.ts';
import type { Point } from '../scene/geometry.ts';
import type { Picture } from '../scene/picture.ts';
import type { Shape } from '../scene/scene.ts';
import type { Level } from './ideas.ts';

// What a game says of its warm-ups. It picks positions and draws marks; the rules give the answers.

/** In the order in which puzzle codes number them. */
export const WARM_UP_TASKS = ['legal-moves', 'safe-moves', 'one-move', 'who-won'] as const;
export type WarmUpTask = (typeof WARM_UP_TASKS)[number];

export interface WarmUps<S, O> {
  /** The youngest child to whom a pack gives the easy ones. */
  readonly age: number;
  /** One task to a level, so that a level's puzzles fill pages together. */
  readonly drills: Readonly<Record<Level, Drill<S, O>>>;
  /** Whether the tasks ask who scores at once, and not who wins. */
  readonly isAboutPoints?: boolean;
  /** How a child marks a move. It may be one of the near misses. */
  mark(state: S, move: Move): PencilMark;
  /** For `legal-moves`: what a child might try and the rules forbid, the most telling first. */
  nearMisses?(state: S): Move[];
  /** In place of the game's own picture, where that would need reading or writing. */
  picture?(state: S, labeled: boolean, task: WarmUpTask): Picture;
  /** For `who-won`: a player's mark, where the game has none. */
  token?(player: Player): Shape[];
  /** For `who-won`: the one place that gives a player's score or win, for a sample to point from. */
  decider?(state: S, player: Player): Point | undefined;
  /** For `who-won`: a move about to be made, where the last board does not show who made it. */
  turnMark?(state: S, move: Move, turn: number): Shape[];
}

type Bounds = readonly [least: number, most: number];

/** The positions of one level. Levels with one task must not share any, whatever their boards. */
export interface Drill<S, O> {
  readonly task: WarmUpTask;
  /** Options that the user chose win over these. */
  readonly boards: readonly Partial<O>[];
  /** Player 1 if left out: a child who cannot read must be the same player all down a page. */
  readonly you?: Player | 'either';
  readonly answers?: Bounds;
  /** How many legal moves there are. */
  readonly choices?: Bounds;
  /** Whether the task's words lead to just these answers, and a pencil can tell them apart. */
  suits?(state: S, answers: readonly Move[]): boolean;
}

export interface PencilMark {
  /** Where an arrow or a sign for it goes. */
  readonly at: Point;
  readonly shapes: readonly Shape[];
  /** How far it reaches around `at`, unless it is a line. */
  readonly radius?: number;
  /** Where it draws a line: the points on the line. */
  readonly stroke?: readonly Point[];
  /** Where a piece moves: its way there. */
  readonly way?: readonly Point[];
}
