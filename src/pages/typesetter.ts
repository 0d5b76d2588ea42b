import { UserError } from '../base/errors.ts';
import { sum } from '../base/lists.ts';
import { plainText } from '../base/phrase.ts';
import type { RichText, Span } from '../base/phrase.ts';
import type { Role, TextShape, Typeface } from '../scene/scene.ts';
import { group } from '../scene/shapes.ts';
import { blockOf } from './block.ts';
import type { Align, Block } from './block.ts';
import { LEADING, TYPE } from './style.ts';

export interface TextStyle {
  readonly size?: number;
  readonly bold?: boolean;
  /** Lines break to stay within it. Without it, the text is one line as wide as it needs. */
  readonly width?: number;
  readonly align?: Align;
  readonly role?: Role;
  readonly ink?: TextShape['ink'];
}

/** Text that no line may break, with the space that follows it. */
type Word = readonly Span[];

export const codePointName = (character: string): string =>
  `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;

/** Breaks text into lines and sets them as blocks. */
export class Typesetter {
  constructor(readonly typeface: Typeface) {}

  text(content: string | RichText, style: TextStyle = {}): Block {
    const { size = TYPE.body, width: limit = Infinity, align = 0, role = 'paragraph', ink } = style;
    const spans = this.settable(
      typeof content === 'string' ? [{ text: content, bold: false }] : content,
    );
    const words = wordsOf(
      spans.map(({ text, bold }) => ({ text, bold: bold || (style.bold ?? false) })),
    );
    const lines = this.lines(words, limit / size);
    const widths = lines.map((spansInLine) => this.inkWidth(spansInLine) * size);
    const width = style.width ?? Math.max(0, ...widths);
    const firstBaseline = ((LEADING + this.typeface.capHeight) * size) / 2 - 0.04 * size;
    const shapes = lines.flatMap((spansInLine, index) => {
      let x = (width - widths[index]) * align;
      return spansInLine.map(({ text, bold }): TextShape => {
        const at = [x, firstBaseline + index * LEADING * size] as const;
        x += this.typeface.width(text, bold) * size;
        return { kind: 'text', text, at, anchor: 'start', size, bold, ink };
      });
    });
    return blockOf(width, lines.length * LEADING * size, group(role, shapes));
  }

  heading(content: RichText, width?: number): Block {
    return this.text(content, { size: TYPE.heading, bold: true, role: 'heading', width });
  }

  /** One line, in type as large as `size` where that fits, and wrapped only below `leastSize`. */
  fitted(
    content: string,
    width: number,
    leastSize: number,
    style: TextStyle & { size: number },
  ): Block {
    const natural = this.text(content, style);
    if (natural.width <= width) return natural;
    const size = Math.max(leastSize, (0.999 * style.size * width) / natural.width);
    return this.text(content, { ...style, size, width });
  }

  /** A missing letter would print as a box without any error, so it is refused here. */
  private settable(spans: RichText): RichText {
    const tidy = spans.map(({ text, bold }) => ({
      text: text.normalize('NFC').replaceAll(/[^\S\u00a0]+/g, ' '),
      bold,
    }));
    const whole = plainText(tidy);
    const missing = Array.from(whole).find((character) => !this.typeface.canSet(character));
    if (missing === undefined) return tidy;
    throw new UserError(
      `the font has no "${missing}" (${codePointName(missing)}), which is in "${whole}"`,
    );
  }

  private inkWidth(spans: readonly Span[]): number {
    const last = spans.length - 1;
    return sum(
      spans.map(({ text, bold }, n) =>
        this.typeface.width(n === last ? text.trimEnd() : text, bold),
      ),
    );
  }

  private lines(words: readonly Word[], limit: number): Span[][] {
    const fits = (line: readonly Word[]): boolean => this.inkWidth(line.flat()) <= limit + 1e-6;
    const lines: Word[][] = [[]];
    let used = 0;
    for (const word of words.flatMap((each) => (fits([each]) ? [each] : lettersOf(each)))) {
      if (used > 0 && used + this.inkWidth(word) > limit + 1e-6) {
        lines.push([]);
        used = 0;
      }
      lines[lines.length - 1].push(word);
      used += sum(word.map(({ text, bold }) => this.typeface.width(text, bold)));
    }
    // A short word alone on the last line gets company from the line above.
    const [above = [], last = []] = lines.slice(-2);
    const isStub = last.length === 1 && this.inkWidth(last[0]) < 0.15 * limit;
    if (isStub && above.length > 2 && fits([above[above.length - 1], ...last])) {
      last.unshift(...above.splice(-1));
    }
    return lines.map((line) => merged(line.flat()));
  }
}

function wordsOf(spans: RichText): Word[] {
  const words: Span[][] = [[]];
  for (const { text, bold } of spans) {
    for (const piece of text.split(/(?<= )/)) {
      words[words.length - 1].push({ text: piece, bold });
      if (piece.endsWith(' ')) words.push([]);
    }
  }
  return words.filter((word) => plainText(word) !== '');
}

/** A word that is wider than its column may break anywhere. */
function lettersOf(word: Word): Word[] {
  return word.flatMap(({ text, bold }) =>
    (text.match(/.\p{M}*/gu) ?? []).map((letter) => [{ text: letter, bold }]),
  );
}

function merged(spans: readonly Span[]): Span[] {
  const runs: Span[] = [];
  for (const span of spans) {
    const last = runs.at(-1);
    if (last?.bold === span.bold) runs[runs.length - 1] = { ...last, text: last.text + span.text };
    else if (span.text !== '') runs.push(span);
  }
  return runs;
}
