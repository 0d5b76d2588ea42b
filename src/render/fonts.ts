import { create } from 'fontkit';
import type { Font } from 'fontkit';
import { memoize } from '../base/lists.ts';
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
    this.regular = create(regular) as Font;
    this.bold = create(bold) as Font;
    this.capHeight = this.regular.capHeight / this.regular.unitsPerEm;
  }

  width(text: string, bold: boolean): number {
    // pdfkit shapes one word at a time too, so both arrive at the same width.
    const measure = this.wordWidth(bold ? this.bold : this.regular);
    return text.split(/(?<= )/).reduce((total, word) => total + measure(word), 0);
  }

  canSet(character: string): boolean {
    return this.regular.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
  }
}
