import { phrase } from '../base/phrase.ts';
import type { Phrase } from '../base/phrase.ts';
import { decoration, inBox, row, ruled, stack, tagged, wrapped } from './block.ts';
import type { Block } from './block.ts';
import { fixed, flow } from './flow.ts';
import type { Strip } from './flow.ts';
import { keyFigure } from './key-figure.ts';
import type { NumberedPuzzle } from './numbered-puzzle.ts';
import type { Page, Press } from './press.ts';
import { TYPE } from './style.ts';
import { badge, BADGE_RADIUS } from './symbols.ts';

const GUTTER = 6;
const NARROWEST_PICTURE_COLUMN = 58;
const NARROWEST_TEXT = 62;

export function keyPages(press: Press, puzzles: readonly NumberedPuzzle[]): Page[] {
  const { voice, type } = press;
  const title = voice.say(phrase('answers'));
  const sample = (number: number, isYours: boolean, meaning: Phrase): Block => {
    const side = 2 * BADGE_RADIUS;
    const mark = decoration(side, side, badge(number, [BADGE_RADIUS, BADGE_RADIUS], isYours));
    return row([mark, type.text(voice.rich(meaning), { size: TYPE.caption })], 1.2);
  };
  const legend = wrapped(
    [sample(1, true, phrase('your-moves')), sample(2, false, phrase('rivals-moves'))],
    press.width,
    4,
  );
  const heading = press.header(title, {
    below: voice.rich(phrase('answers-intro')),
    aside: legend,
  });
  const strips = puzzles.map((puzzle) =>
    keyStrip(press, puzzle, press.height - heading.height - 12),
  );
  return flow(press, [{ heading, bookmark: title, strips, gap: 2.5 }]);
}

function keyStrip(press: Press, puzzle: NumberedPuzzle, tallest: number): Strip {
  const { type } = press;
  const { voice, number, key, code } = puzzle;
  const picture = keyFigure(puzzle, press.width, 0.65 * tallest);
  const column = Math.max(picture.width, Math.min(NARROWEST_PICTURE_COLUMN, 0.36 * press.width));
  const isBeside = press.width - column - GUTTER >= NARROWEST_TEXT;
  const width = isBeside ? press.width - column - GUTTER : press.width;
  const headline = voice.rich(phrase('key-heading', { number, answer: key.headline }));
  const words = stack(
    [
      stack([
        type.heading(headline, width),
        type.text(
          voice.rich(phrase(code ? 'key-game-and-code' : 'key-game', { code: code ?? '' })),
          { size: TYPE.small, width },
        ),
      ]),
      ...key.explanation.map((sentences) =>
        type.text(voice.paragraph(sentences), { size: TYPE.key, width }),
      ),
    ],
    1.5,
  );
  const content = tagged(
    'section',
    isBeside
      ? row([inBox(picture, column, picture.height), words], GUTTER)
      : stack([picture, words], 2, 0.5),
  );
  const below = ruled(press.width, 2, { width: 0.75, dash: 'dotted' });
  const least = content.height + below.height;
  return {
    least,
    most: least + 12,
    build: (height) => stack([inBox(content, press.width, height - below.height), below]),
  };
}

/** A nudge for each puzzle. In a pack these pages also keep the answers away from the puzzles. */
export function hintPages(press: Press, puzzles: readonly NumberedPuzzle[]): Page[] {
  const title = press.voice.say(phrase('hints'));
  const strips = puzzles.flatMap(({ voice, number, key }) => {
    if (!key.hint) return [];
    return [
      fixed(
        press.type.text(voice.paragraph([phrase('hint-for', { number }), key.hint]), {
          width: press.width,
        }),
      ),
    ];
  });
  const heading = press.header(title, { below: press.voice.rich(phrase('hints-intro')) });
  return flow(press, [{ heading, bookmark: title, strips, gap: 3 }]);
}
