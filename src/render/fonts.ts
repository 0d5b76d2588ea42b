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
    this.regular = withoutLigatures(create(regular) as Font);
    this.bold = withoutLigatures(create(bold) as Font);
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

/**
 * Sets plain Latin text letter by letter. Andika does not kern it, a new reader is better off
 * without "fi" joined up, and the font's shaping tables take longer to read than a pack to lay out.
 */
function withoutLigatures(font: Font): Font {
  const shape = font.layout.bind(font);
  font.layout = (text: string): GlyphRun => {
    if (/[^\p{Script=Latin}\p{Script=Common}]/u.test(text)) return shape(text);
    const glyphs = Array.from(text, (letter) => font.glyphForCodePoint(letter.codePointAt(0) ?? 0));
    const positions = glyphs.map(({ advanceWidth }) => ({
      xAdvance: advanceWidth,
      yAdvance: 0,
      xOffset: 0,
      yOffset: 0,
    }));
    return {
      glyphs,
      positions,
      // pdfkit scales the positions in place, and then asks for this.
      get advanceWidth() {
        return sum(positions.map(({ xAdvance }) => xAdvance));
      },
    } as GlyphRun;
  };
  return font;
}
