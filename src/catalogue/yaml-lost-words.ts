import { visit, type Document, type Scalar } from 'yaml';

// YAML takes " #" for a comment, "!" for a tag and "&" for an anchor. Each is valid, and each drops
// words from a text that was typed without quotes.

export interface LostWords {
  readonly offset: number;
  readonly problem: string;
}

export function lostWordsIn(document: Document, text: string): LostWords[] {
  const aliases = new Set<string>();
  visit(document, { Alias: (_, { source }) => void aliases.add(source) });
  const found: LostWords[] = [];
  visit(document, {
    Scalar(place, scalar) {
      if (place === 'key' || scalar.type !== 'PLAIN' || !scalar.range) return;
      const { tag, anchor, range } = scalar;
      const taken = [
        [tag?.startsWith('!') && tag, 'a tag'],
        [anchor && !aliases.has(anchor) && `&${anchor}`, 'an anchor'],
        [textAfterHash(scalar, text, range[1]), 'a comment'],
      ] as const;
      for (const [words, kind] of taken) {
        if (!words) continue;
        const problem = `YAML takes "${words}" for ${kind}, and leaves it out; to print it, put quotes around the whole text`;
        found.push({ offset: range[0], problem });
      }
    },
  });
  return found;
}

/** A comment that looks like the rest of the text: "Book #2", "Book # 2" or "Write a # in it". */
function textAfterHash(
  { value, source = '' }: Scalar,
  text: string,
  end: number,
): string | undefined {
  const comment = / ?(#.*)/y;
  comment.lastIndex = end;
  const words = comment.exec(text)?.[1].trimEnd();
  if (words === undefined || (value !== null && typeof value !== 'string')) return undefined;
  if (/^# ?\d+$|^#\d/.test(words)) return words;
  if (value === null) return undefined;
  const isUnfinished = source.includes(' ') && !/[.!?]$/.test(source);
  return /^#\S/.test(words) || (isUnfinished && /^# [\p{Ll}\d]/u.test(words)) ? words : undefined;
}
