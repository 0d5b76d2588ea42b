import { sum } from '../../base/lists.ts';
import { phrase, type Phrase } from '../../base/phrase.ts';
import { row, stack, type Block } from '../layout/block.ts';
import { fixed, type Passage } from '../layout/flow.ts';
import type { PageContext } from '../layout/page-context.ts';
import {
  anchorOf,
  pageLinks,
  type CrossReferences,
  type NumberedPuzzle,
} from './numbered-puzzle.ts';

/** A nudge for each puzzle. */
export function hintRun(
  context: PageContext,
  puzzles: readonly NumberedPuzzle[],
  crossReferences?: CrossReferences,
): Passage {
  const title = context.translator.say(phrase('hints'));
  const strips = puzzles.flatMap((puzzle) => {
    const { hint } = puzzle;
    return hint
      ? [
          fixed(
            context.perPuzzle(() => hintLine(context, puzzle, hint, crossReferences)),
            [anchorOf('hint', puzzle)],
          ),
        ]
      : [];
  });
  return {
    heading: context.header(title, { below: context.translator.rich(phrase('hints-intro')) }),
    laterHeading: context.header(title, { size: 'subtitle' }),
    bookmark: title,
    strips,
    gap: 3,
  };
}

function hintLine(
  context: PageContext,
  puzzle: NumberedPuzzle,
  hint: Phrase,
  crossReferences?: CrossReferences,
): Block {
  const { translator, number } = puzzle;
  const links = pageLinks(context, puzzle, ['puzzle'], crossReferences);
  const isBeside = !context.setup.largePrint;
  const width = context.width - (isBeside ? sum(links.map((link) => link.width + 2)) : 0);
  const words = context.type.text(translator.paragraph([phrase('hint-for', { number }), hint]), {
    width,
  });
  return isBeside ? row([words, ...links], 2) : stack([words, ...links]);
}
