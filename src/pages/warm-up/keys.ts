import { adjacent, chunks, clamp } from '../../base/lists.ts';
import { phrase, plainText, type RichText } from '../../base/phrase.ts';
import { scaleToFit } from '../../scene/picture.ts';
import { deferred, inBox, row, ruled, stack, tagged, type Block } from '../layout/block.ts';
import type { Strip } from '../layout/flow.ts';
import type { PageContext } from '../layout/page-context.ts';
import {
  anchorOf,
  pageLinks,
  type CrossReferences,
  type NumberedPuzzle,
} from '../puzzle/numbered-puzzle.ts';
import { leastScale, solved } from './pictures.ts';

const GUTTER = 3;
const NARROWEST = 27;
const PICTURE_HEIGHT = { inOneRow: 30, inRows: 20 };

/** The share of a page that a picture may take, so that one fits under a long heading. */
const MOST_OF_PAGE = 0.45;

/** A tall row may grow by this much, where the next would not fit its page. */
const MOST_GROWTH = 1.5;

interface Room {
  readonly width: number;
  readonly height: number;
  readonly growth: number;
  /** A picture's height before it grows, unless its lettering needs more. */
  readonly usualHeight: number;
}

/** Rows of small marked boards. What is true of them all is said once, above the first row. */
export function briefKeys(
  context: PageContext,
  puzzles: readonly NumberedPuzzle[],
  tallest: number,
  crossReferences?: CrossReferences,
): Strip[] {
  const { width: whole, type, style } = context;
  const why = ({ translator, frames }: NumberedPuzzle): RichText =>
    translator.paragraph([phrase('warm-up-key'), ...frames[0].caption]);
  return adjacent(puzzles, (puzzle) => plainText(why(puzzle))).flatMap((group) => {
    const widths = group.map((puzzle) => {
      const { picture } = solved(puzzle);
      return picture.box.width * leastScale(context, picture);
    });
    const needed = Math.max(NARROWEST * style.zoom, ...widths);
    const most = clamp(Math.floor((whole + GUTTER) / (needed + GUTTER)), 1, group.length);
    const across = Math.ceil(group.length / Math.ceil(group.length / most));
    const width = (whole + GUTTER) / across - GUTTER;
    const usualHeight =
      style.zoom * (across < group.length ? PICTURE_HEIGHT.inRows : PICTURE_HEIGHT.inOneRow);
    const lead = type.text(why(group[0]), { size: 'key', width: whole });
    const rule = ruled(whole, 1, { width: 0.75, dash: 'dotted' });

    return chunks(group, across).map((inRow, index, { length }): Strip => {
      const [above, below] = [index === 0 ? [lead] : [], index === length - 1 ? [rule] : []];
      const keysAt = (growth: number): Block => {
        const room = { width, height: MOST_OF_PAGE * tallest * growth, growth, usualHeight };
        const cells = inRow.map((puzzle) => keyOf(context, puzzle, room, crossReferences));
        return stack([...above, row(cells, GUTTER, 0), ...below], 1);
      };
      const least = keysAt(1).height;
      return {
        least,
        most: least > tallest / 4 ? Math.min(tallest, MOST_GROWTH * least) : least,
        anchors: inRow.map((puzzle) => anchorOf('answer', puzzle)),
        build(height) {
          const sizes = [MOST_GROWTH, (1 + MOST_GROWTH) / 2].map(keysAt);
          return inBox(sizes.find((each) => each.height <= height) ?? keysAt(1), whole, height, 0);
        },
      };
    });
  });
}

function keyOf(
  context: PageContext,
  puzzle: NumberedPuzzle,
  { width, height, growth, usualHeight }: Room,
  crossReferences?: CrossReferences,
): Block {
  const { type } = context;
  const { translator, number, code = '' } = puzzle;
  const name = translator.rich(phrase('puzzle', { number }));
  const heading = type.text(name, { size: 'key', bold: true, role: 'heading', width });
  const small = stack([
    ...(crossReferences ? [] : [type.text(code, { size: 'code', width })]),
    ...pageLinks(context, puzzle, ['puzzle'], crossReferences),
  ]);
  const { picture } = solved(puzzle);
  const usual = Math.max(leastScale(context, picture), usualHeight / picture.box.height);
  const scale = Math.min(
    growth * usual,
    scaleToFit(picture, width - (picture.isLoose ? GUTTER : 0), height),
  );
  // Drawn afresh with its page, so that a long book does not hold every picture.
  const board = deferred(picture.box.width * scale, picture.box.height * scale, () => {
    const drawing = solved(puzzle);
    return context.figure(drawing.picture, scale, drawing.alt);
  });
  const key = stack([heading, board, small], 0.8);
  return tagged('section', inBox(key, width, key.height, 0));
}
