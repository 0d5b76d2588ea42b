import { minBy, range } from '../../base/lists.ts';
import { Random } from '../../base/random.ts';
import type { Game } from '../../games/game.ts';
import { LEVELS, type Level } from '../../games/ideas.ts';
import type { Options } from '../../games/kit/options.ts';
import { allOptions, type Position } from '../../games/position.ts';
import type { SoloPlay, SoloSpaces, SoloStage } from '../../games/solo.ts';
import { BLANK, deduce, type Clues, type SoloRule } from './rule.ts';

// How a puzzle is set: a board is solved, and then loses every clue that it can spare.

export interface SoloBoard {
  readonly position: Position;
  readonly rows: number;
  readonly spaces: SoloSpaces;
}

export function chooseBoard(
  game: Game,
  play: SoloPlay,
  stage: SoloStage,
  overrides: Options,
  random: Random,
  index: number,
): SoloBoard {
  const { options: suited, rows = 0 } = play.size(stage, random, overrides);
  const options = allOptions(game, { ...suited, ...overrides });
  const board = game.boards?.generate(options, random, index);
  const position = { game, options, board, moves: [] };
  return { position, rows, spaces: play.spaces(options, board, rows) };
}

export const deductionsUpTo = (rule: SoloRule, level: Level): SoloRule['deductions'] =>
  rule.deductions.filter((each) => LEVELS.indexOf(each.level) <= LEVELS.indexOf(level));

/** Takes clues away for as long as the stage's deductions solve the board. Undefined if they never did. */
export function thinned(
  rule: SoloRule,
  spaces: SoloSpaces,
  full: Clues,
  stage: SoloStage,
  random: Random,
): Clues | undefined {
  const deductions = deductionsUpTo(rule, stage === 'sample' ? 'easy' : stage);
  const isSolved = (clues: readonly number[]): boolean =>
    deduce(rule, spaces, { ...full, clues }, deductions).solution !== undefined;
  let { clues } = full;
  if (!isSolved(clues)) return undefined;
  for (const space of random.shuffled(range(clues.length))) {
    if (clues[space] < 0 || rule.mayDrop?.(clues, space, stage) === false) continue;
    const fewer = clues.with(space, BLANK);
    if (isSolved(fewer)) clues = fewer;
  }
  return { ...full, clues };
}

/**
 * The same one for all turns and reflections of these clues, so that twins are seen to be equal.
 * It is drawn by lot, since the first in any order would crowd its clues into one corner.
 */
export function facingOneWay(
  { symmetries }: SoloSpaces,
  clues: readonly number[],
): readonly number[] {
  const images = symmetries?.map((symmetry) => symmetry.map((space) => clues[space])) ?? [clues];
  return minBy(images, (image) => new Random(...image).fraction());
}
