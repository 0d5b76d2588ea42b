import { phrase } from '../base/phrase.ts';
import type { RichText } from '../base/phrase.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import { Voice } from '../catalogue/voice.ts';
import type { SceneDocument, Typeface } from '../scene/scene.ts';
import { ruled, space, spread, stack, tagged } from './block.ts';
import type { Block } from './block.ts';
import type { Paper } from './paper.ts';
import { MARGIN, TYPE } from './style.ts';
import { codePointName, Typesetter } from './typesetter.ts';

const ABOVE_FOOTER = 3.2;
const PAGE_NUMBER_WIDTH = 14;

/** What goes between a page's margins, before it has a number. */
export interface Page {
  readonly body: Block;
  readonly bookmarks?: readonly string[];
  /** A cover has no page number. */
  readonly isUnnumbered?: boolean;
}

export interface PressSetup {
  readonly catalogue: Catalogue;
  readonly typeface: Typeface;
  readonly paper: Paper;
  /** Absent from a document that nothing random went into. */
  readonly seed?: string;
}

interface HeaderParts {
  readonly below?: RichText;
  readonly aside?: Block;
  readonly size?: number;
}

/** What every layout needs: the words, the type, and the size of the page's body. */
export class Press {
  readonly voice: Voice;
  readonly type: Typesetter;
  readonly paper: Paper;
  readonly seed: string;
  readonly width: number;
  readonly height: number;
  private readonly imprint: Block;

  constructor({ catalogue, typeface, paper, seed }: PressSetup) {
    this.voice = Voice.of(catalogue);
    this.type = new Typesetter(typeface);
    this.paper = paper;
    this.seed = seed ?? '';
    this.width = paper.width - 2 * MARGIN;
    // A seed is any text, so what the font lacks is spelled out and not refused.
    const printed = Array.from(this.seed, (each) =>
      typeface.canSet(each) ? each : `[${codePointName(each)}]`,
    );
    const imprint =
      seed === undefined
        ? phrase('imprint')
        : phrase('imprint-with-seed', { seed: printed.join('') });
    this.imprint = this.type.text(this.voice.rich(imprint), {
      size: TYPE.small,
      width: this.width - PAGE_NUMBER_WIDTH,
    });
    this.height = paper.height - 2 * MARGIN - this.imprint.height - ABOVE_FOOTER;
  }

  /** A title over a rule, with a line of text between them and something beside it. */
  header(title: string, { below, aside, size = TYPE.title }: HeaderParts = {}): Block {
    const { type, width } = this;
    const style = { size, bold: true, role: 'title' } as const;
    const beside = width - (aside ? aside.width + 4 : 0);
    const fitsBeside = type.text(title, { ...style, size: 0.78 * size }).width <= beside;
    const heading = type.fitted(title, fitsBeside ? beside : width, TYPE.pitch, style);
    const top = aside && fitsBeside ? spread([heading, aside], width) : heading;
    return stack([
      top,
      ...(below
        ? [type.text(below, { size: size === TYPE.title ? TYPE.pitch : TYPE.body, width })]
        : []),
      ...(aside && !fitsBeside ? [space(0, 1.5), aside] : []),
      ruled(width, 1.8, { width: 1.4 }),
    ]);
  }

  /** Numbers the pages and gives them their footers. */
  bind(title: string, pages: readonly Page[]): SceneDocument {
    const { paper, imprint } = this;
    return {
      title,
      language: this.voice.language,
      pages: pages.map(({ body, bookmarks, isUnnumbered }, index) => {
        const number = this.type.text(`${index + 1}`, { size: TYPE.small, bold: true });
        const footer = tagged(
          'decoration',
          isUnnumbered ? imprint : spread([imprint, number], this.width, 1),
        );
        const nodes = [
          ...body.at([MARGIN, MARGIN]),
          ...footer.at([MARGIN, paper.height - MARGIN - footer.height]),
        ];
        return { width: paper.width, height: paper.height, nodes, bookmarks };
      }),
    };
  }
}
