import { ruled, stack, tagged } from '../layout/block.ts';
import { fixed, type Strip } from '../layout/flow.ts';
import type { PageContext } from '../layout/page-context.ts';
import { keyHeading } from '../puzzle/key-heading.ts';
import { anchorOf, type CrossReferences } from '../puzzle/numbered-puzzle.ts';
import type { PaperGame } from './panel-content.ts';

/** The way through the panels, which are the pictures of the game. */
export function routeKey(
  context: PageContext,
  puzzle: PaperGame,
  crossReferences?: CrossReferences,
): Strip {
  const { type, width } = context;
  const { translator, explanation } = puzzle;
  const words = translator.paragraph(explanation.flat());
  const key = context.perPuzzle(() =>
    stack(
      [
        keyHeading(context, puzzle, width, crossReferences),
        type.text(words, { size: 'key', width }),
        ruled(width, 1, { width: 0.75, dash: 'dotted' }),
      ],
      1,
    ),
  );
  return fixed(tagged('section', key), [anchorOf('answer', puzzle)]);
}
