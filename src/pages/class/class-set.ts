import type { Phrase } from '../../base/phrase.ts';
import type { Choice } from '../../catalogue/choices.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';

/** The puzzles of one game that some of the class get. */
export interface Version {
  /** What tells it from the others in the teacher's file: a name, a letter, a level. */
  readonly labels: readonly (Phrase | string)[];
  /** Printed on the sheet. */
  readonly letter?: string;
  readonly puzzles: readonly Puzzle[];
}

/** One sheet to hand out, or to copy if it has no name. */
export interface Handout {
  /** Empty for a line to write a name on. */
  readonly name: string;
  /** The student's place in the roster, where the name could not be printed. */
  readonly standIn?: number;
  readonly version: Version;
}

/** All that a class gets of one game. */
export interface ClassGame {
  readonly choice: Choice;
  readonly handouts: readonly Handout[];
  /** A puzzle that is on no sheet, for the class to solve together. */
  readonly shared?: Puzzle;
}
