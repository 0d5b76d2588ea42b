import { phrase, type Phrase } from '../../base/phrase.ts';
import { decoration, row, wrapped, type Block } from '../layout/block.ts';
import type { Passage } from '../layout/flow.ts';
import type { PageContext } from '../layout/page-context.ts';
import { badge } from '../layout/symbols.ts';
import { BETWEEN_KEYS, KeyStrip } from './key-strip.ts';
import type { CrossReferences, NumberedPuzzle } from './numbered-puzzle.ts';

export function keyRun(
  context: PageContext,
  puzzles: readonly NumberedPuzzle[],
  {
    title = context.translator.say(phrase('answers')),
    crossReferences,
  }: { title?: string; crossReferences?: CrossReferences } = {},
): Passage {
  const { translator, type } = context;
  const radius = context.style.badgeRadius;
  const sample = (number: number, isYours: boolean, meaning: Phrase): Block => {
    const mark = decoration(
      2 * radius,
      2 * radius,
      badge(context, number, [radius, radius], isYours),
    );
    return row([mark, type.text(translator.rich(meaning), { size: 'caption' })], 1.2);
  };
  const aside = wrapped(
    [sample(1, true, phrase('your-moves')), sample(2, false, phrase('rivals-moves'))],
    context.width,
    4,
  );
  const laterHeading = context.header(title, { aside, size: 'subtitle' });
  const tallest = context.height - laterHeading.height - 3 * BETWEEN_KEYS;
  return {
    heading: context.header(title, { below: translator.rich(phrase('answers-intro')), aside }),
    laterHeading,
    bookmark: title,
    strips: puzzles.map((puzzle) => new KeyStrip(context, puzzle, tallest, crossReferences).best()),
    gap: BETWEEN_KEYS,
  };
}
