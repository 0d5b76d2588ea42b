import { minBy, sum } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import {
  blockOf,
  deferred,
  inBox,
  row,
  ruled,
  stack,
  tagged,
  type Block,
} from '../layout/block.ts';
import { fixed, type Strip } from '../layout/flow.ts';
import type { PageContext } from '../layout/page-context.ts';
import { KeyFigure } from './key-figure.ts';
import {
  anchorOf,
  pageLinks,
  type CrossReferences,
  type NumberedPuzzle,
} from './numbered-puzzle.ts';

export const BETWEEN_KEYS = 2.5;
const GUTTER = 5;
const ABOVE_PICTURE = 2;
const NARROWEST_PICTURE_COLUMN = 58;
const NARROWEST_TEXT = 55;
const LARGEST_SMALL_BOARD = 52;
const SLACK = 10;

/** A picture may grow by this much where the page has room, and where it has no other key. */
const GROWTH = { shared: 1.2, alone: 2 };

/** One answer, for a page that leaves it at most `tallest`: its picture, its words, a dotted rule. */
export class KeyStrip {
  private readonly figure: KeyFigure;
  private readonly leastScale: number;
  private readonly rule: Block;

  constructor(
    private readonly context: PageContext,
    private readonly puzzle: NumberedPuzzle,
    private readonly tallest: number,
    private readonly crossReferences?: CrossReferences,
  ) {
    this.figure = new KeyFigure(context, puzzle);
    this.leastScale = Math.min(context.style.labeled.key, this.fitting(context.width, tallest));
    this.rule = ruled(context.width, 2, { width: 0.75, dash: 'dotted' });
  }

  best(): Strip {
    return {
      ...this.sharingAPage(),
      split: () => this.inPieces(),
      enlarge: () => [this.underWords(GROWTH.alone * this.leastScale)],
    };
  }

  private sharingAPage(): Strip {
    const { context, leastScale } = this;
    const { width } = this.figure.box;
    const small = LARGEST_SMALL_BOARD * context.style.zoom;
    const wanted = Math.max(GROWTH.shared * leastScale, this.fitting(small, small));
    const widestColumn = context.width - GUTTER - NARROWEST_TEXT * context.style.zoom;
    if (width * leastScale > widestColumn) return this.underWords(wanted);

    const usualColumn = Math.min(NARROWEST_PICTURE_COLUMN, 0.36 * context.width);
    const roomy = Math.max(usualColumn, Math.min(width * wanted, widestColumn));
    const tight = width * leastScale;
    // On a small page, a narrower picture and wider lines may make room for a second key.
    const tried: Strip[] = [];
    for (const column of [roomy, (roomy + tight) / 2, tight]) {
      const strip = this.besideWords(column, wanted);
      if (strip.least <= this.tallest / 2) return strip;
      tried.push(strip);
    }
    return minBy([...tried, this.underWords(wanted)], ({ least }) => least);
  }

  private besideWords(column: number, wantedScale: number): Strip {
    const words = this.words(this.context.width - column - GUTTER);
    const largest = Math.min(wantedScale, this.fitting(column, this.tallest));
    return this.strip(
      (scale) => Math.max(this.figure.box.height * scale, words.height),
      largest,
      (height) => row([this.picture(column, height, largest), words], GUTTER),
    );
  }

  private underWords(wantedScale: number): Strip {
    const { width } = this.context;
    const words = this.words(width);
    const taken = words.height + ABOVE_PICTURE;
    const largest = Math.min(wantedScale, this.fitting(width, this.tallest));
    return this.strip(
      (scale) => taken + this.figure.box.height * scale,
      largest,
      (height) => stack([words, this.picture(width, height - taken, largest)], ABOVE_PICTURE),
    );
  }

  private inPieces(): Strip[] {
    const { context, puzzle, leastScale } = this;
    const [first, ...rest] = this.paragraphs(context.width);
    const room = this.tallest - first.height - BETWEEN_KEYS;
    const top = stack([first, this.picture(context.width, room, leastScale)], BETWEEN_KEYS);
    return [
      fixed(top, [anchorOf('answer', puzzle)]),
      ...rest.slice(0, -1).map((block) => fixed(block)),
      fixed(stack([rest[rest.length - 1], this.rule]), [anchorOf('answer-end', puzzle)]),
    ];
  }

  private strip(
    heightAt: (scale: number) => number,
    largestScale: number,
    content: (height: number) => Block,
  ): Strip {
    const { context, rule } = this;
    return {
      least: heightAt(this.leastScale) + rule.height,
      most: heightAt(largestScale) + rule.height + SLACK,
      anchors: [anchorOf('answer', this.puzzle)],
      build(outerHeight) {
        const height = outerHeight - rule.height;
        return stack([inBox(tagged('section', content(height)), context.width, height), rule]);
      },
    };
  }

  private fitting(width: number, height: number): number {
    return Math.min(width / this.figure.box.width, height / this.figure.box.height);
  }

  private picture(column: number, room: number, largestScale: number): Block {
    const { box } = this.figure;
    const scale = Math.min(largestScale, room / box.height);
    const [width, height] = [box.width * scale, box.height * scale];
    return deferred(column, height, () =>
      inBox(blockOf(width, height, this.figure.at(scale)), column, height),
    );
  }

  private words(width: number): Block {
    return this.context.perPuzzle(() => stack(this.paragraphs(width), 1.5));
  }

  private paragraphs(width: number): Block[] {
    const { context, puzzle, crossReferences } = this;
    const { type } = context;
    const { translator, number, explanation, code } = puzzle;
    const headline = translator.rich(phrase('key-heading', { number, answer: puzzle.headline }));
    const source = translator.rich(
      code ? phrase('key-game-and-code', { code }) : phrase('key-game'),
    );
    const links = pageLinks(context, puzzle, ['puzzle'], crossReferences);
    const oneLine = type.text(source, { size: 'small' });
    const small = oneLine.width <= width ? oneLine : type.text(source, { size: 'small', width });
    const isOneLine = sum([small, ...links].map((each) => each.width + 2)) <= width;
    return [
      stack([
        type.heading(headline, width),
        isOneLine ? row([small, ...links], 2) : stack([small, ...links]),
      ]),
      ...explanation.map((sentences) =>
        type.text(translator.paragraph(sentences), { size: 'key', width }),
      ),
    ];
  }
}
