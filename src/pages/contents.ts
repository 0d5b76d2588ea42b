import { phrase, plainText } from '../base/phrase.ts';
import type { RichText } from '../base/phrase.ts';
import type { Choice } from '../catalogue/choices.ts';
import { gameFacts } from '../catalogue/summary.ts';
import type { Point } from '../scene/geometry.ts';
import { scaleToFit } from '../scene/picture.ts';
import type { Picture } from '../scene/picture.ts';
import type { Shape } from '../scene/scene.ts';
import { circle, label, line, star } from '../scene/shapes.ts';
import { blockOf, decoration, figure, inBox, row, ruled, stack } from './block.ts';
import type { Block } from './block.ts';
import { flow } from './flow.ts';
import type { Strip } from './flow.ts';
import type { Page, Press } from './press.ts';
import { panelsOf } from './rules-block.ts';
import { TYPE } from './style.ts';

const THUMBNAIL = { least: 20, most: 34 };

/** Below this width, smaller type keeps each line of the contents from wrapping. */
const SMALL_PAPER = 140;
const GUTTER = 4;
const NUMBER_WIDTH = 10;

const SIGN_SIDE = 12;
const MIDDLE: Point = [SIGN_SIDE / 2, SIGN_SIDE / 2];
const PEN = { stroke: { width: 1.4 } };

/** A star, a question mark and a check mark. */
const SIGNS: Record<PuzzleSection, readonly Shape[]> = {
  puzzles: [star(MIDDLE, 6, PEN)],
  hints: [circle(MIDDLE, 5.4, PEN), label('?', MIDDLE, 8, { bold: true })],
  answers: [
    circle(MIDDLE, 5.4, PEN),
    line(
      [
        [3.4, 6.2],
        [5.3, 8.3],
        [8.7, 3.9],
      ],
      { width: 2.6 },
    ),
  ],
};

export interface ContentsLine {
  readonly title: string;
  readonly about: readonly RichText[];
  readonly thumbnail?: { readonly picture: Picture; readonly alt: string };
  readonly sign?: readonly Shape[];
  readonly page: number;
}

export function gameLine(press: Press, choice: Choice): Omit<ContentsLine, 'page'> {
  const voice = press.voice.forGame(choice.entry, choice.chosen);
  const facts = gameFacts(voice, choice).map(plainText).join('  ·  ');
  const last = panelsOf(choice).at(-1);
  return {
    title: choice.entry.title,
    about: [voice.fill(choice.entry.pitch), [{ text: facts, bold: false }]],
    thumbnail: last && {
      picture: { ...last.picture, spaces: [] },
      alt: voice.with(last.values).say(last.alt),
    },
  };
}

export type PuzzleSection = 'puzzles' | 'hints' | 'answers';

export function sectionLine(
  press: Press,
  section: PuzzleSection,
  count: number,
): Omit<ContentsLine, 'page'> {
  const { voice } = press;
  return {
    title: voice.say(phrase(section)),
    about: [voice.rich(phrase(`${section}-about`, { count }))],
    sign: SIGNS[section],
  };
}

export function contentsPages(press: Press, lines: readonly ContentsLine[]): Page[] {
  const title = press.voice.say(phrase('contents'));
  const strips = lines.map((each) => contentsStrip(press, each));
  return flow(press, [{ heading: press.header(title), bookmark: title, strips, gap: 1.5 }]);
}

function contentsStrip(
  press: Press,
  { title, about, thumbnail, sign = [], page }: ContentsLine,
): Strip {
  const { type } = press;
  const isSmall = press.width < SMALL_PAPER;
  const column = isSmall ? 25 : THUMBNAIL.most;
  const width = press.width - column - NUMBER_WIDTH - 2 * GUTTER;
  const words = stack([
    type.text(title, { size: TYPE.listed, bold: true, width }),
    ...about.map((text, index) =>
      type.text(text, { size: index === 0 && !isSmall ? TYPE.body : TYPE.caption, width }),
    ),
  ]);
  const number = type.text(`${page}`, {
    size: TYPE.listed,
    bold: true,
    width: NUMBER_WIDTH,
    align: 1,
  });
  const below = ruled(press.width, 1.5, { width: 0.75, dash: 'dotted' });
  const least = Math.max(words.height, thumbnail ? THUMBNAIL.least : SIGN_SIDE) + below.height;
  return {
    least,
    most: least + (thumbnail ? THUMBNAIL.most - THUMBNAIL.least : 6),
    build(total): Block {
      const height = total - below.height;
      const drawing = thumbnail
        ? figure(
            thumbnail.picture,
            scaleToFit(thumbnail.picture, column, height - 2),
            thumbnail.alt,
          )
        : decoration(SIGN_SIDE, SIGN_SIDE, sign);
      const content = row([inBox(drawing, column, height), words, number], GUTTER);
      const box = { x: 0, y: 0, width: press.width, height };
      const alt = press.voice.say(phrase('alt-link', { title, page }));
      const link = { kind: 'link', alt, box, page, children: content.at([0, 0]) } as const;
      return stack([blockOf(press.width, height, link), below]);
    },
  };
}
