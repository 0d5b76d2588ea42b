import bidiFactory from 'bidi-js';
import { adjacent, memoize, range, sortBy } from '../base/lists.ts';

// Text that runs both ways, by the Unicode bidirectional algorithm.

export type TextDirection = 'ltr' | 'rtl';

const SCRIPTS = ['Hebr', 'Arab', 'Syrc', 'Thaa', 'Nkoo', 'Adlm'];
const RIGHT_TO_LEFT = new RegExp(SCRIPTS.map((name) => `\\p{Script=${name}}`).join('|'), 'u');

const bidi = memoize<void, ReturnType<typeof bidiFactory>>(bidiFactory);

export const hasRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);

export const directionOfLanguage = memoize((language: string): TextDirection =>
  SCRIPTS.includes(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : 'ltr',
);

/** By its first letter that is not isolated. */
export const directionOf = (text: string): TextDirection =>
  bidi().getEmbeddingLevels(text).paragraphs[0]?.level === 1 ? 'rtl' : 'ltr';

/** Keeps a right-to-left name from turning the sentence that it is put into. */
export const isolated = (text: string): string =>
  hasRightToLeft(text) ? `\u2068${text}\u2069` : text;

/** The marks that steer the order, and have no ink. */
export const withoutDirectionMarks = (text: string): string =>
  text.replaceAll(/\p{Bidi_Control}/gu, '');

/** Brackets face the other way in text that runs from right to left. */
export const mirrored = (text: string): string =>
  Array.from(text, (character) => bidi().getMirroredCharacter(character) ?? character).join('');

/** A part of a line that runs one way. */
export interface DirectedRun {
  readonly start: number;
  readonly end: number;
  readonly direction: TextDirection;
}

/**
 * The runs of each line of a paragraph, from left to right. A run is also cut wherever `styleAt`
 * changes. Places are counted from the start of the paragraph.
 */
export function orderLines(
  lines: readonly string[],
  direction: TextDirection,
  styleAt: (index: number) => unknown = () => 0,
): DirectedRun[][] {
  const { levels } = bidi().getEmbeddingLevels(lines.join(''), direction);
  let next = 0;
  return lines.map((line) => {
    const first = next;
    next += line.length;
    const text = line.trimEnd();
    const own = {
      levels: levels.subarray(first, first + text.length),
      paragraphs: [{ start: 0, end: text.length - 1, level: direction === 'rtl' ? 1 : 0 }],
    };
    const shown = range(text.length).map((index) => first + index);
    for (const [from, to] of bidi().getReorderSegments(text, own)) {
      shown.splice(from, to - from + 1, ...shown.slice(from, to + 1).reverse());
    }
    const runs = adjacent(
      sortBy(shown, (index) => index),
      (index) => `${levels[index]} ${String(styleAt(index))}`,
    ).map(([start, ...rest]): DirectedRun => ({
      start,
      end: start + 1 + rest.length,
      direction: levels[start] % 2 === 1 ? 'rtl' : 'ltr',
    }));
    return sortBy(runs, ({ start }) => shown.indexOf(start));
  });
}
