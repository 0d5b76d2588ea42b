import { sum } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import type { Phrase } from '../../base/phrase.ts';
import {
  blockOf,
  decoration,
  deferred,
  forgetful,
  inBox,
  row,
  ruled,
  stack,
  tagged,
  wrapped,
} from '../layout/block.ts';
import type { Block } from '../layout/block.ts';
import { fixed } from '../layout/flow.ts';
import type { Run, Strip } from '../layout/flow.ts';
import type { Press } from '../layout/press.ts';
import { badge } from '../layout/symbols.ts';
import { KeyFigure } from './key-figure.ts';
import { anchorOf, pageLinks } from './numbered-puzzle.ts';
import type { CrossReferences, NumberedPuzzle } from './numbered-puzzle.ts';

const GUTTER = 5;
const GAP = 2.5;
const NARROWEST_PICTURE_COLUMN = 58;
const NARROWEST_TEXT = 55;
const LARGEST_SMALL_BOARD = 52;
const SLACK = 10;

/** A picture may grow by this much, where the page has room. */
const GROWTH = 1.2;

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
  const tallest = press.height - laterHeading.height - 3 * GAP;
  return {
    heading: press.header(title, { below: voice.rich(phrase('answers-intro')), aside }),
    laterHeading,
    bookmark: title,
    strips: puzzles.map((puzzle) => keyStrip(press, puzzle, tallest, crossReferences)),
    gap: GAP,
  };
}

function keyStrip(
  press: Press,
  puzzle: NumberedPuzzle,
  tallest: number,
  crossReferences?: CrossReferences,
): Strip {
  const { labeled, zoom } = press.style;
  const figure = new KeyFigure(press, puzzle);
  const { box } = figure;
  const fitting = (width: number, height: number): number =>
    Math.min(width / box.width, height / box.height);
  const least = Math.min(labeled.key, fitting(press.width, tallest));
  const widestColumn = press.width - GUTTER - NARROWEST_TEXT * zoom;
  const isBeside = box.width * least <= widestColumn;
  const small = LARGEST_SMALL_BOARD * zoom;
  const most = Math.min(
    Math.max(GROWTH * least, fitting(small, small)),
    fitting(isBeside ? widestColumn : press.width, tallest),
  );
  const column = Math.max(box.width * most, Math.min(NARROWEST_PICTURE_COLUMN, 0.36 * press.width));

  const picture = (scale: number): Block => {
    const [width, height] = [box.width * scale, box.height * scale];
    const drawn = blockOf(width, height, figure.at(scale));
    return inBox(drawn, isBeside ? column : press.width, height);
  };
  const wordsWidth = isBeside ? press.width - column - GUTTER : press.width;
  const words = forgetful(() =>
    stack(keyParagraphs(press, puzzle, wordsWidth, crossReferences), 1.5),
  );
  const below = ruled(press.width, 2, { width: 0.75, dash: 'dotted' });
  const taken = below.height + (isBeside ? 0 : words.height + 2);
  const heightAt = (scale: number): number =>
    taken + Math.max(box.height * scale, isBeside ? words.height : 0);
  const anchors = [anchorOf('answer', puzzle)];
  return {
    least: heightAt(least),
    most: heightAt(most) + SLACK,
    anchors,
    build(height) {
      const drawing = picture(Math.min(most, (height - taken) / box.height));
      const content = isBeside ? row([drawing, words], GUTTER) : stack([words, drawing], 2);
      return stack([inBox(tagged('section', content), press.width, height - below.height), below]);
    },
    split() {
      const [first, ...rest] = keyParagraphs(press, puzzle, press.width, crossReferences);
      const scale = Math.min(least, (tallest - first.height - GAP) / box.height);
      const drawing = deferred(press.width, box.height * scale, () =>
        inBox(picture(scale), press.width, box.height * scale),
      );
      const top = stack([first, drawing], GAP);
      const end = fixed(stack([rest[rest.length - 1], below]), [anchorOf('answer-end', puzzle)]);
      return [fixed(top, anchors), ...rest.slice(0, -1).map((block) => fixed(block)), end];
    },
  };
}

function keyParagraphs(
  press: Press,
  puzzle: NumberedPuzzle,
  width: number,
  crossReferences?: CrossReferences,
): Block[] {
  const { type } = press;
  const { voice, number, key, code } = puzzle;
  const headline = voice.rich(phrase('key-heading', { number, answer: key.headline }));
  const source = voice.rich(code ? phrase('key-game-and-code', { code }) : phrase('key-game'));
  const links = pageLinks(press, puzzle, ['puzzle'], crossReferences);
  const oneLine = type.text(source, { size: 'small' });
  const small = oneLine.width <= width ? oneLine : type.text(source, { size: 'small', width });
  const isOneLine = sum([small, ...links].map((each) => each.width + 2)) <= width;
  return [
    stack([
      type.heading(headline, width),
      isOneLine ? row([small, ...links], 2) : stack([small, ...links]),
    ]),
    ...key.explanation.map((sentences) =>
      type.text(voice.paragraph(sentences), { size: 'key', width }),
    ),
  ];
}
