import { phrase } from '../../base/phrase.ts';
import type { Phrase } from '../../base/phrase.ts';
import { decoration, row, wrapped } from '../layout/block.ts';
import type { Block } from '../layout/block.ts';
import type { Run } from '../layout/flow.ts';
import type { Press } from '../layout/press.ts';
import { badge } from '../layout/symbols.ts';
import { BETWEEN_KEYS, KeyStrip } from './key-strip.ts';
import type { CrossReferences, NumberedPuzzle } from './numbered-puzzle.ts';

export function keyRun(
  press: Press,
  puzzles: readonly NumberedPuzzle[],
  {
    title = press.voice.say(phrase('answers')),
    crossReferences,
  }: { title?: string; crossReferences?: CrossReferences } = {},
): Run {
  const { voice, type } = press;
  const radius = press.style.badgeRadius;
  const sample = (number: number, isYours: boolean, meaning: Phrase): Block => {
    const mark = decoration(
      2 * radius,
      2 * radius,
      badge(press, number, [radius, radius], isYours),
    );
    return row([mark, type.text(voice.rich(meaning), { size: 'caption' })], 1.2);
  };
  const aside = wrapped(
    [sample(1, true, phrase('your-moves')), sample(2, false, phrase('rivals-moves'))],
    press.width,
    4,
  );
  const laterHeading = press.header(title, { aside, size: 'subtitle' });
  const tallest = press.height - laterHeading.height - 3 * BETWEEN_KEYS;
  return {
    heading: press.header(title, { below: voice.rich(phrase('answers-intro')), aside }),
    laterHeading,
    bookmark: title,
    strips: puzzles.map((puzzle) => new KeyStrip(press, puzzle, tallest, crossReferences).best()),
    gap: BETWEEN_KEYS,
  };
}
