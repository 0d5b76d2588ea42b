import { phrase } from '../../base/phrase.ts';
import { LEVELS } from '../../games/ideas.ts';
import { sampleFor } from '../../puzzles/warm-up/sample.ts';
import { detailOf } from '../../puzzles/warm-up/solution.ts';
import { bounds, boxPolygon, grow, squareAround } from '../../scene/geometry.ts';
import { overlay, type Picture } from '../../scene/picture.ts';
import { arrow, flatten } from '../../scene/shapes.ts';
import {
  decoration,
  framed,
  inBox,
  row,
  stack,
  tagged,
  wrapped,
  type Block,
} from '../layout/block.ts';
import type { Strip } from '../layout/flow.ts';
import type { PageContext } from '../layout/page-context.ts';
import { ACCENT } from '../layout/style.ts';
import type { Drawing } from '../puzzle/kind-pages.ts';
import { numberPuzzles, type NumberedPuzzle } from '../puzzle/numbered-puzzle.ts';
import { arrowsFor, nearMiss } from './arrows.ts';
import { leastScale, solved, tokenOf, unsolved } from './pictures.ts';

const PADDING = 2.6;
const GUTTER = 5;
const WORDS_WIDTH = 34;
const ARROW = 13;
const TOKEN = 11;

/** The heights between which its boards are drawn, where their labels allow. */
const BOARD_HEIGHT = { least: 42, most: 76 };
const LARGEST_SCALE = 16;
const LEAST_PAIRED_SCALE = 7.5;

/** One solved puzzle in a band across the page: as it is set, an arrow, and as it is marked. */
export function sampleStrip(
  context: PageContext,
  puzzles: readonly NumberedPuzzle[],
): Strip | undefined {
  const found = sampleFor(puzzles);
  if (!found) return undefined;
  const [{ kind, entryId }] = puzzles;
  const [sample] = numberPuzzles(context, [{ ...found, ...found.solution, kind, entryId }]);
  const miss = nearMiss(sample);
  const after = pointedOut(sample, miss);
  const plain = unsolved(sample);
  // The two boards stand level, wherever the arrows reach.
  const { y, height: high } = after.picture.box;
  const before = {
    ...plain,
    picture: { ...plain.picture, box: { ...plain.picture.box, y, height: high } },
  };
  const { zoom } = context.style;
  const width = context.width - 2 * PADDING;
  const { box } = after.picture;
  const least = leastScale(context, after.picture);
  const beside = width - WORDS_WIDTH * zoom - GUTTER;
  // Where the page is narrow, the marked board stands alone, and then goes under the words.
  const pairedScale = (beside - ARROW - 2 * GUTTER) / (before.picture.box.width + box.width);
  const [isPair, isBeside] = [
    pairedScale >= Math.max(least, LEAST_PAIRED_SCALE),
    beside / box.width >= least,
  ];
  const room = isBeside ? beside : width;
  const words = wordsFor(context, sample, miss.length > 0, isBeside ? WORDS_WIDTH * zoom : width);
  const above = isBeside ? 0 : words.height + 1;
  const widest = Math.min(LARGEST_SCALE * zoom, isPair ? pairedScale : room / box.width);
  const heightAt = (board: number): number => {
    const scale = Math.min(widest, Math.max(least, board / box.height));
    return 2 * PADDING + Math.max(words.height, above + box.height * scale);
  };

  const build = (outer: number): Block => {
    const height = outer - 2 * PADDING - above;
    const scale = Math.min(widest, height / box.height);
    const figure = ({ picture, alt }: Drawing): Block =>
      context.figure({ ...picture, spaces: [] }, scale, alt);
    const turnsInto = decoration(ARROW, 6, arrow([0, 3], [ARROW, 3], { width: 5 }, 6));
    const parts = [...(isPair ? [figure(before), turnsInto] : []), figure(after)];
    const boards = inBox(row(parts, GUTTER), room, height);
    const band = isBeside ? row([words, boards], GUTTER) : stack([words, boards], 1);
    const stroke = { width: 2.2, hue: ACCENT } as const;
    return tagged('section', framed(band, [PADDING, PADDING], { stroke }));
  };
  return { least: heightAt(BOARD_HEIGHT.least), most: heightAt(BOARD_HEIGHT.most), build };
}

function pointedOut(sample: NumberedPuzzle, miss: Picture['shapes']): Drawing {
  const { picture, alt } = solved(sample);
  const marked = overlay(picture, miss);
  const arrows = arrowsFor(sample, marked.shapes);
  const reach = arrows.flatMap((shape) => (shape.kind === 'path' ? flatten(shape.steps) : []));
  const box = bounds([...boxPolygon(picture.box), ...boxPolygon(grow(bounds(reach), 0.08))]);
  return { picture: { ...overlay(marked, arrows), box }, alt };
}

function wordsFor(
  context: PageContext,
  puzzle: NumberedPuzzle,
  hasMiss: boolean,
  width: number,
): Block {
  const { type } = context;
  const { translator, position, state } = puzzle;
  const { task } = detailOf(puzzle);
  const caption = (name: string): Block =>
    type.text(translator.rich(phrase(name)), { size: 'caption', width });
  const hasSide = LEVELS.map((level) => position.game.warmUps?.drills[level]).some(
    (drill) => drill?.task === task && drill.you !== 'either',
  );
  const shapes = task !== 'who-won' && hasSide ? tokenOf(position.game, state.toMove) : [];
  const token = { box: squareAround([0, 0], 1), shapes, spaces: [] };
  const you = translator.say(phrase('warm-up-you'));
  const oneLine = type.text(you, { size: 'caption' });
  const named = oneLine.width <= width ? oneLine : caption('warm-up-you');
  const words = stack(
    [
      type.heading(translator.rich(phrase('warm-up-sample')), width),
      ...(shapes.length > 0
        ? [wrapped([context.figure(token, TOKEN, you), named], width, 1.5)]
        : []),
      ...(hasMiss ? [caption(`warm-up-${task}-miss`)] : []),
    ],
    1.2,
  );
  return inBox(words, width, words.height, 0);
}
