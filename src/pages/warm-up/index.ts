import { phrase, plainText, type RichText } from '../../base/phrase.ts';
import { detailOf } from '../../puzzles/warm-up/solution.ts';
import type { KindPages } from '../puzzle/kind-pages.ts';
import type { NumberedPuzzle } from '../puzzle/numbered-puzzle.ts';
import { warmUpStrips } from './cards.ts';
import { briefKeys } from './keys.ts';
import { solved, unsolved } from './pictures.ts';

/** What a parent reads aloud. It holds as much of the rules as the task needs. */
const taskOf = (puzzle: NumberedPuzzle): RichText =>
  puzzle.translator.rich(phrase(`warm-up-${detailOf(puzzle).task}`));

export const warmUpPages: KindPages = {
  groupOf: (puzzle) => plainText(taskOf(puzzle)),
  title: ([{ translator, owner }]) =>
    translator.say(
      owner ? phrase('warm-up-heading-for', { owner: owner.name }) : phrase('warm-up-heading'),
    ),
  task: ([first]) => taskOf(first),
  strips: warmUpStrips,
  drawing: (puzzle) => unsolved(puzzle),
  keyFrames: (puzzle) => [
    { ...solved(puzzle, true), caption: puzzle.translator.paragraph(puzzle.frames[0].caption) },
  ],
  keyStrips: briefKeys,
};
