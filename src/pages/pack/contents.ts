import { minBy } from '../../base/lists.ts';
import { phrase, plainText, type RichText } from '../../base/phrase.ts';
import type { Choice } from '../../catalogue/choices.ts';
import { gameFacts } from '../../catalogue/summary.ts';
import { scaleToFit, type Picture } from '../../scene/picture.ts';
import { panelsOf } from '../game/rules-block.ts';
import { decoration, inBox, row, ruled, stack, type Block } from '../layout/block.ts';
import { flow, type Strip } from '../layout/flow.ts';
import type { Page, PageContext } from '../layout/page-context.ts';
import type { References } from '../layout/references.ts';
import type { NumberedPuzzle } from '../puzzle/numbered-puzzle.ts';
import { SIGN_SIDE, SIGNS } from './signs.ts';

const THUMBNAIL = { least: 15, most: 34 };

/** Below this width, smaller type keeps each line of the contents from wrapping. */
const SMALL_PAPER = 140;
const GUTTER = 4;
const NUMBER_WIDTH = 10;

/** A thumbnail leaves out the letters that would have to grow by more than this to be read. */
const MOST_ENLARGED = 1.15;

export interface ContentsLine {
  readonly title: string;
  readonly about: readonly RichText[];
  readonly sign: keyof typeof SIGNS | { readonly picture: Picture; readonly alt: string };
}

export function gameLine(context: PageContext, choice: Choice): ContentsLine {
  const translator = context.translator.forGame(choice.entry, choice.overrides);
  const facts = gameFacts(translator, choice).map(plainText).join('  ·  ');
  const last = panelsOf(choice).at(-1);
  return {
    title: choice.entry.title,
    about: [translator.fill(choice.entry.pitch), [{ text: facts, bold: false }]],
    sign: last
      ? {
          picture: { ...last.picture, spaces: [] },
          alt: translator.with(last.values).say(last.alt),
        }
      : 'text',
  };
}

export function sectionLine(
  { translator }: PageContext,
  section: 'scoreboard' | 'puzzles' | 'hints' | 'answers',
  puzzles: readonly NumberedPuzzle[] = [],
): ContentsLine {
  const owner = puzzles[0]?.owner?.name;
  return {
    title: translator.say(owner ? phrase('puzzles-for', { owner }) : phrase(section)),
    about: [translator.rich(phrase(`${section}-about`, { count: puzzles.length }))],
    sign: section,
  };
}

/** For puzzles of one kind. */
export function kindLine(
  { translator }: PageContext,
  puzzles: readonly NumberedPuzzle[],
): ContentsLine {
  const [{ kind }] = puzzles;
  return {
    title: translator.say(phrase(`${kind}-section`)),
    about: [translator.rich(phrase(`${kind}-section-about`, { count: puzzles.length }))],
    sign: 'puzzles',
  };
}

export function contentsPages(
  context: PageContext,
  lines: readonly (ContentsLine & { anchor: string })[],
  references: References,
): Page[] {
  const title = context.translator.say(phrase('contents'));
  const pagesOf = (isBrief: boolean): Page[] => {
    const strips = lines.map((line) => contentsStrip(context, line, references, isBrief));
    return flow(context, [{ heading: context.header(title), bookmark: title, strips, gap: 1 }]);
  };
  return minBy([false, true].map(pagesOf), ({ length }) => length);
}

/** A brief line has only its title, so that more fit on a page. */
function contentsStrip(
  context: PageContext,
  { title, about, sign, anchor }: ContentsLine & { anchor: string },
  references: References,
  isBrief: boolean,
): Strip {
  const { type, style } = context;
  const isSmall = context.width < SMALL_PAPER * style.zoom;
  const column = isSmall ? 25 : THUMBNAIL.most;
  const numberWidth = NUMBER_WIDTH * style.zoom;
  const width = context.width - column - numberWidth - 2 * GUTTER;
  const size = isSmall ? 'heading' : 'listed';
  const words = stack([
    type.text(title, { size, bold: true, width }),
    ...(isBrief ? [] : about).map((text, index) =>
      type.text(text, { size: index === 0 && !isSmall ? 'body' : 'caption', width }),
    ),
  ]);
  const below = ruled(context.width, 1, { width: 0.75, dash: 'dotted' });
  const isPicture = typeof sign !== 'string';
  const lowest = isPicture && !isBrief ? THUMBNAIL.least : SIGN_SIDE;
  const least = Math.max(words.height, lowest) + below.height;
  return {
    least,
    most: least + (isPicture ? THUMBNAIL.most - lowest : 8),
    build(total): Block {
      const height = total - below.height;
      const drawing = isPicture
        ? thumbnail(context, sign, column, height - 1.5)
        : decoration(SIGN_SIDE, SIGN_SIDE, SIGNS[sign]);
      const draw = (page: number): Block => {
        const number = type.text(`${page}`, { size, bold: true, width: numberWidth, align: 1 });
        return row([inBox(drawing, column, height), words, number], GUTTER);
      };
      const alt = (page: number): string =>
        context.translator.say(phrase('alt-link', { title, page }));
      return stack([references.link(anchor, draw, alt), below]);
    },
  };
}

function thumbnail(
  context: PageContext,
  { picture, alt }: { picture: Picture; alt: string },
  width: number,
  height: number,
): Block {
  const scale = scaleToFit(picture, width, height);
  const shapes = picture.shapes.filter(
    (shape) =>
      shape.kind === 'path' || shape.size * scale * MOST_ENLARGED >= context.style.smallestType,
  );
  return context.figure({ ...picture, shapes }, scale, alt);
}
