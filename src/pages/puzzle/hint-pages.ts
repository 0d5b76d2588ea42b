import { adjacent, sum } from '../../base/lists.ts';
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

/** A nudge for each puzzle. Neighbors that have the same one share a line. */
export function hintRun(
  context: PageContext,
  puzzles: readonly NumberedPuzzle[],
  crossReferences?: CrossReferences,
): Passage {
  const title = context.translator.say(phrase('hints'));
  const wordsOf = ({ hint, translator }: NumberedPuzzle): string | undefined =>
    hint && translator.say(hint);
  const strips = adjacent(puzzles, wordsOf).flatMap((alike) => {
    const [{ hint }] = alike;
    if (!hint) return [];
    const line = context.perPuzzle(() => hintLine(context, alike, hint, crossReferences));
    return [
      fixed(
        line,
        alike.map((puzzle) => anchorOf('hint', puzzle)),
      ),
    ];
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
  puzzles: readonly NumberedPuzzle[],
  hint: Phrase,
  crossReferences?: CrossReferences,
): Block {
  const [puzzle] = puzzles;
  const { translator, number } = puzzle;
  const label =
    puzzles.length > 1
      ? phrase('hint-for-several', { from: number, to: number + puzzles.length - 1 })
      : phrase('hint-for', { number });
  const links = pageLinks(context, puzzle, ['puzzle'], crossReferences);
  const isBeside = !context.setup.largePrint;
  const width = context.width - (isBeside ? sum(links.map((link) => link.width + 2)) : 0);
  const words = context.type.text(translator.paragraph([label, hint]), {
    width,
  });
  return isBeside ? row([words, ...links], 2) : stack([words, ...links]);
}
