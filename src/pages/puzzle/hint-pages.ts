import { sum } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import type { Phrase } from '../../base/phrase.ts';
import { row, stack } from '../layout/block.ts';
import type { Block } from '../layout/block.ts';
import { fixed } from '../layout/flow.ts';
import type { Run } from '../layout/flow.ts';
import type { Press } from '../layout/press.ts';
import { anchorOf, pageLinks } from './numbered-puzzle.ts';
import type { CrossReferences, NumberedPuzzle } from './numbered-puzzle.ts';

/** A nudge for each puzzle. */
export function hintRun(
  press: Press,
  puzzles: readonly NumberedPuzzle[],
  crossReferences?: CrossReferences,
): Run {
  const title = press.voice.say(phrase('hints'));
  const strips = puzzles.flatMap((puzzle) => {
    const { hint } = puzzle.key;
    return hint
      ? [
          fixed(
            press.perPuzzle(() => hintLine(press, puzzle, hint, crossReferences)),
            [anchorOf('hint', puzzle)],
          ),
        ]
      : [];
  });
  return {
    heading: press.header(title, { below: press.voice.rich(phrase('hints-intro')) }),
    laterHeading: press.header(title, { size: 'subtitle' }),
    bookmark: title,
    strips,
    gap: 3,
  };
}

function hintLine(
  press: Press,
  puzzle: NumberedPuzzle,
  hint: Phrase,
  crossReferences?: CrossReferences,
): Block {
  const { voice, number } = puzzle;
  const links = pageLinks(press, puzzle, ['puzzle'], crossReferences);
  const isBeside = !press.setup.largePrint;
  const width = press.width - (isBeside ? sum(links.map((link) => link.width + 2)) : 0);
  const words = press.type.text(voice.paragraph([phrase('hint-for', { number }), hint]), { width });
  return isBeside ? row([words, ...links], 2) : stack([words, ...links]);
}
