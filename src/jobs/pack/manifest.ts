import { Document, Scalar } from 'yaml';
import type { Template } from '../../catalogue/template.ts';
import { positionData } from '../../games/position.ts';
import type { Paper } from '../../pages/layout/paper.ts';
import { puzzlesInOrder, type PackPlan } from '../../pages/pack/plan.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import type { LeftOut } from '../leave-out.ts';

const HOW_TO_USE = ` Every puzzle of a book, by its code. This file is a template:
   paper-games pack THIS-FILE                       prints the same puzzles again
   paper-games pack THIS-FILE --leave-out CODE      swaps one for a new one
   paper-games pack puzzle-book --leave-out THIS-FILE   prints a volume that repeats none`;

/** A template that lists each puzzle, so that it means the same in any later release. */
export function writeManifest(
  template: Template,
  plan: PackPlan,
  { seed, paper, leftOut }: { seed: string; paper: Paper; leftOut: LeftOut },
): string {
  const numbers = new Map(puzzlesInOrder(plan).map((puzzle, index) => [puzzle, index + 1]));
  const listed = (puzzle: Puzzle): unknown => {
    const { code, position, level } = puzzle;
    if (code === undefined) return { ...positionData(position), difficulty: level };
    return Object.assign(new Scalar(code), { comment: ` ${numbers.get(puzzle)}, ${level}` });
  };
  const document = new Document(
    {
      version: 1,
      title: plan.title,
      subtitle: plan.subtitle,
      author: plan.author,
      seed,
      paper: paper.name,
      gutter: template.gutter,
      minPages: plan.minPages,
      bookmarks: template.bookmarks,
      manifest: true,
      words: Object.keys(template.words).length > 0 ? template.words : undefined,
      sections: plan.sections,
      games: plan.games.map(({ choice, pages, puzzles }) => ({
        game: choice.entry.id,
        options: Object.keys(choice.overrides).length > 0 ? choice.overrides : undefined,
        pages: pages === 1 ? undefined : pages,
        puzzles: puzzles.filter((puzzle) => numbers.has(puzzle)).map(listed),
      })),
      leaveOut: [...leftOut.keys()],
    },
    { aliasDuplicateObjects: false },
  );
  document.commentBefore = HOW_TO_USE;
  return document.toString({ lineWidth: 100 });
}
