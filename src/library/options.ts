import type { Difficulty } from '../reports/shapes.ts';

// Each option is the flag of the same name; docs/commands.md describes them. Where a flag names a
// file, the option is that file's content.

export interface CatalogueOptions {
  /** `en` or `es`. */
  readonly lang?: string;
  /** The text of your catalogue, laid over the built-in one. */
  readonly catalogue?: string;
}

export interface GameOptions extends CatalogueOptions {
  /** Game options, such as `['boxes=3x3']`. */
  readonly set?: readonly string[];
}

export interface SolveOptions extends CatalogueOptions {
  readonly maxNodes?: number;
  /** Proves only the position's value and one best move. */
  readonly best?: boolean;
}

export interface BoardOptions extends GameOptions {
  /** Drawn at random if left out. */
  readonly seed?: string | number;
  readonly count?: number;
  /** Outlines are measured as a sheet of this paper prints them. */
  readonly paper?: string;
}

export interface PuzzleOptions extends GameOptions {
  /** Drawn at random if left out. */
  readonly seed?: string | number;
  /** For each game. */
  readonly count?: number;
  readonly difficulty?: Difficulty;
  /** The codes of puzzles that must not come up. */
  readonly leaveOut?: readonly string[];
  readonly maxNodes?: number;
  readonly jobs?: number;
}

export interface PageOptions extends GameOptions {
  /** Drawn at random if left out. */
  readonly seed?: string | number;
  readonly paper?: string;
  readonly largePrint?: boolean;
  readonly color?: boolean;
  /** The bytes of a .ttf or .otf file. */
  readonly font?: Uint8Array;
}

export interface BookletOptions extends PageOptions {
  readonly booklet?: boolean;
  readonly flip?: 'short' | 'long';
}

export interface SheetOptions extends BookletOptions {
  /** For each game. */
  readonly pages?: number;
}

export interface PackOptions extends BookletOptions, PuzzleOptions {
  /** Such as `'Mia:6,Leo:10'`. */
  readonly players?: string;
  readonly age?: number;
  readonly minutes?: number;
  readonly title?: string;
  readonly games?: readonly string[];
  readonly maxPages?: number;
}

export interface WorksheetOptions extends PageOptions, PuzzleOptions {
  /** A list of names, or CSV or TSV. */
  readonly roster?: string;
  readonly nameColumn?: readonly string[];
  readonly header?: 'yes' | 'no';
  readonly versions?: number | 'each';
  readonly duplex?: boolean;
  readonly codes?: boolean;
  /** The text of your own worksheet template. */
  readonly template?: string;
}

export interface Printed {
  readonly pdf: Uint8Array;
  readonly pages: number;
  /** The answer key or the teacher's file, where that is a document of its own. */
  readonly key?: Uint8Array;
  /** The text of a book's manifest. */
  readonly manifest?: string;
  /** The one that was given, or the one that was drawn. */
  readonly seed: string;
  /** What the command would warn of. */
  readonly notes: readonly string[];
}
