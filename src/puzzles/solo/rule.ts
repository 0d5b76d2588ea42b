import type { Values } from '../../base/phrase.ts';
import type { Random } from '../../base/random.ts';
import type { Level } from '../../games/ideas.ts';
import type { SoloSpaces, SoloStage } from '../../games/solo.ts';

/** In place of a clue: a space to fill in, and one that is no part of the puzzle. */
export const BLANK = -1;
export const CLOSED = -2;

/** What is printed on a board. */
export interface Clues {
  /** For each space: a number, `BLANK` or `CLOSED`. */
  readonly clues: readonly number[];
  /** How many patterns a coloring has; otherwise 0. */
  readonly colors: number;
}

/** Where a deduction was made, and the numbers that its words speak of. */
export interface Finding {
  readonly space: number;
  readonly values?: Values;
}

/** A sound step that a person can take. Printed codes rest on these, so none may ever be weakened. */
export interface Deduction<Work> {
  readonly name: string;
  readonly level: Level;
  /** Makes one such step, if there is one. */
  apply(work: Work): Finding | undefined;
}

/** One rule of solo puzzles. `Work` is a puzzle part of the way to being solved. */
export interface SoloRule<Work = unknown> {
  /** Easiest first. */
  readonly deductions: readonly Deduction<Work>[];
  /** A solved board, with a clue in every open space. */
  compose(spaces: SoloSpaces, stage: SoloStage, random: Random): Clues | undefined;
  /** Whether a puzzle may do without the clue in this space, given those that are left. */
  mayDrop?(clues: readonly number[], space: number, stage: SoloStage): boolean;
  /** Undefined for clues that make no sense under this rule. */
  begin(spaces: SoloSpaces, given: Clues): Work | undefined;
  /** Each space's number or, for a loop, its lines. Undefined unless all is done and keeps the rule. */
  solution(work: Work): readonly number[] | undefined;
}

export interface Inference extends Finding {
  readonly deduction: Deduction<unknown>;
}

export interface Reasoned {
  readonly steps: readonly Inference[];
  readonly solution?: readonly number[];
}

/**
 * Takes the easiest step there is until there is none. Each step holds in every solution, so a
 * board that comes out full and right has no other.
 */
export function deduce(
  rule: SoloRule,
  spaces: SoloSpaces,
  given: Clues,
  deductions = rule.deductions,
): Reasoned {
  const work = rule.begin(spaces, given);
  if (work === undefined) return { steps: [] };
  const steps: Inference[] = [];
  for (let next = 0; next < deductions.length; next++) {
    const deduction = deductions[next];
    const finding = deduction.apply(work);
    if (!finding) continue;
    steps.push({ space: finding.space, values: finding.values, deduction });
    next = -1;
  }
  return { steps, solution: rule.solution(work) };
}
