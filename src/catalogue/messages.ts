import { IntlMessageFormat, type FormatXMLElementFn } from 'intl-messageformat';
import { UserError } from '../base/errors.ts';
import { memoize } from '../base/lists.ts';
import { unknownName } from '../base/names.ts';
import type { RichText, Span } from '../base/phrase.ts';

// Printed words are ICU messages: `{name}` for a value, `{n, plural, one {…} other {…}}` and
// `{x, select, a {…} other {…}}` for a choice, and `<b>…</b>` for bold.

type Element = ReturnType<IntlMessageFormat['getAst']>[number];

const BOLD = 'b';

const parsed = memoize((language: string) =>
  memoize(
    (message: string) =>
      new IntlMessageFormat(message.replaceAll(/\s*\n\s*/g, ' ').trim(), language),
  ),
);

/** `lookUp` gives a placeholder's value, which is never read as markup. */
export function formatMessage(
  message: string,
  language: string,
  lookUp: (name: string) => string | number,
): RichText {
  const spans = (parts: readonly (string | number | Span)[], bold: boolean): Span[] =>
    parts.map((part) => (typeof part === 'object' ? part : { text: `${part}`, bold }));
  const values: Record<string, string | number | FormatXMLElementFn<Span>> = {};
  for (const name of placeholdersIn(message)) values[name] = lookUp(name);
  values[BOLD] = (inner) => spans(inner, true);
  const parts = parsed(language)(message).format<Span>(values);
  return spans(Array.isArray(parts) ? parts : [parts], false);
}

export const placeholdersIn = memoize((message: string): string[] => {
  const names = (elements: readonly Element[]): string[] =>
    elements.flatMap((element) => {
      if ('children' in element) {
        if (element.value !== BOLD)
          throw new UserError(`<${element.value}> is not known; only <b> is`);
        return names(element.children);
      }
      const isLiteral = (element.type as number) === 0;
      if (isLiteral || !('value' in element)) return [];
      const branches = 'options' in element ? Object.values(element.options) : [];
      return [element.value, ...branches.flatMap(({ value }) => names(value))];
    });
  return [...new Set(names(syntaxOf(message)))];
});

function syntaxOf(message: string): Element[] {
  try {
    return parsed('en')(message).getAst();
  } catch (error) {
    const problem = (error as Error).message.toLowerCase().replaceAll('_', ' ');
    throw new UserError(
      `this text has a stray or unfinished { } or < > (${problem}); write '{' or '<' to print one`,
    );
  }
}

export function checkPlaceholders(message: string, known: readonly string[]): void {
  const stray = placeholdersIn(message).find((name) => !known.includes(name));
  if (stray !== undefined) throw new UserError(unknownName('placeholder', stray, known));
}
