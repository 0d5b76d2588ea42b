import type { Random } from '../base/random.ts';
import type { Graph } from '../boards/graph.ts';
import type { Symmetry } from '../boards/grid.ts';
import type { Point } from '../scene/geometry.ts';
import type { Picture } from '../scene/picture.ts';
import type { Level } from './ideas.ts';
import type { Options } from './kit/options.ts';

export type SoloRuleName = 'path' | 'coloring' | 'sums' | 'loop';

/** A level, or the tiny solved board that shows a child what to do. */
export type SoloStage = Level | 'sample';

/** What a game says of its logic puzzles for one: which rule they have, and on which spaces. */
export interface SoloPlay<O = Options, B = unknown> {
  readonly rule: SoloRuleName;
  /** The youngest child to whom a pack gives the easy ones. */
  readonly age: number;
  /**
   * Options that the user chose win over these. `rows` is for a board of a height that the game
   * itself cannot be played on.
   */
  size(
    stage: SoloStage,
    random: Random,
    overrides: Partial<O>,
  ): { readonly options?: Partial<O>; readonly rows?: number };
  /** Codes hold clues in the order of these spaces, so it must never change. */
  spaces(options: O, board: B, rows: number): SoloSpaces;
}

export interface SoloSpaces {
  /** The bare board, with no coordinates. Its `spaces` are these. */
  readonly picture: Picture;
  readonly names: readonly string[];
  readonly centers: readonly Point[];
  /** For a path, the spaces one move away. For a coloring, those that share a side. For sums, the two below. */
  readonly neighbors: Graph;
  /** The turns and reflections that change nothing, if there are any. */
  readonly symmetries?: readonly Symmetry[];
  /** Whether a path may leave some spaces out. */
  readonly mayClose?: boolean;
  /** Where a move turns a corner, if it does not go straight. */
  readonly bend?: (from: number, to: number) => Point;
  /** For a loop. */
  readonly lines?: SoloLines;
}

export interface SoloLines {
  readonly names: readonly string[];
  readonly dots: readonly Point[];
  /** For each line, its two dots. */
  readonly ends: readonly (readonly [number, number])[];
  /** For each space, its top, left, right and bottom lines. */
  readonly sidesOf: Graph;
}
