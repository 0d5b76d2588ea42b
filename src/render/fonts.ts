import { create } from 'fontkit';
import type { Font, GlyphRun } from 'fontkit';
import { memoize, sum } from '../base/lists.ts';
import type { Typeface } from '../scene/scene.ts';

/** A regular and a bold font. Parsing is slow, so layout and rendering share one of these. */
export class Fonts implements Typeface {
  readonly regular: Font;
  readonly bold: Font;
  readonly capHeight: number;
  private readonly wordWidth = memoize((font: Font) =>
    memoize((word: string) => font.layout(word).advanceWidth / font.unitsPerEm),
  );

  constructor(regular: Uint8Array, bold: Uint8Array) {
    this.regular = rememberingWords(create(regular) as Font);
    this.bold = rememberingWords(create(bold) as Font);
    this.capHeight = this.regular.capHeight / this.regular.unitsPerEm;
  }

  width(text: string, bold: boolean): number {
    // pdfkit shapes one word at a time too, so both arrive at the same width.
    const measure = this.wordWidth(bold ? this.bold : this.regular);
    return sum(text.split(/(?<= )/).map(measure));
  }

  canSet(character: string): boolean {
    return this.regular.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
  }
}

/** Shaping is the dearest part of setting type, so each word is shaped once for all who ask. */
function rememberingWords(font: Font): Font {
  const layOut = font.layout.bind(font);
  const shaped = memoize((word: string) => layOut(word));
  font.layout = (text: string): GlyphRun => {
    const runs = (text.match(/ |[^ ]+/g) ?? []).map(shaped);
    // pdfkit scales the positions in place, so it gets copies.
    const positions = runs
      .flatMap((run) => run.positions)
      .map(({ xAdvance, yAdvance, xOffset, yOffset }) => ({
        xAdvance,
        yAdvance,
        xOffset,
        yOffset,
      }));
    return {
      glyphs: runs.flatMap((run) => run.glyphs),
      positions,
      get advanceWidth() {
        return sum(positions.map(({ xAdvance }) => xAdvance));
      },
    } as GlyphRun;
  };
  return font;
}
