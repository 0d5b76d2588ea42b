import { phrase } from '../../base/phrase.ts';
import { stack, wrapped, type Block } from '../layout/block.ts';
import type { PageContext } from '../layout/page-context.ts';
import { hasDashedMoves } from './key-frames.ts';
import { pageLinks, type CrossReferences, type NumberedPuzzle } from './numbered-puzzle.ts';

/** The answer and its idea, over a small line that says which puzzle it is. */
export function keyHeading(
  context: PageContext,
  puzzle: NumberedPuzzle,
  width: number,
  crossReferences?: CrossReferences,
): Block {
  const { type } = context;
  const { translator, number, headline: answer, title, code = '' } = puzzle;
  const headline = [
    phrase('key-heading', { number, answer }),
    ...(title ? [phrase('key-title', { title })] : []),
  ];
  const source = translator.rich(phrase(code ? 'key-game-and-code' : 'key-game', { code }));
  const legend = hasDashedMoves(puzzle)
    ? [type.text(translator.rich(phrase('dashed-moves')), { size: 'small' })]
    : [];
  const oneLine = type.text(source, { size: 'small' });
  const small = oneLine.width <= width ? oneLine : type.text(source, { size: 'small', width });
  return stack([
    type.heading(translator.paragraph(headline), width),
    wrapped(
      [small, ...legend, ...pageLinks(context, puzzle, ['puzzle'], crossReferences)],
      width,
      3,
    ),
  ]);
}
