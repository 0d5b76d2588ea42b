import { IntlMessageFormat, type Formatters, type FormatXMLElementFn } from 'intl-messageformat';
import { UserError } from '../base/errors.ts';
import { memoize } from '../base/lists.ts';
import { unknownName } from '../base/names.ts';
import type { RichText, Span } from '../base/phrase.ts';
import { directionOfLanguage, isolated } from '../scene/direction.ts';

// Printed words are ICU messages: `{name}` for a value, `{n, plural, one {…} other {…}}` and
// `{x, select, a {…} other {…}}` for a choice, and `<b>…</b>` for bold.

type Element = ReturnType<IntlMessageFormat['getAst']>[number];

const BOLD = 'b';

/** Prints a value that does not suit its format as it is. No value is a date, and some are words. */
const FORMATTERS = {
  getDateTimeFormat: () => ({ format: String }),
  getNumberFormat: (language: string, options?: Intl.NumberFormatOptions) => ({
    format(value: string | number): string {
      if (Number.isNaN(Number(value))) return typeof value === 'string' ? value : '';
      return (options ? styled(language, options) : numberFormat(language)).format(Number(value));
    },
  }),
  getPluralRules: (language: string, { type }: Intl.PluralRulesOptions) =>
    pluralRules(language)(type),
} as unknown as Formatters;

const numberFormat = memoize((language: string) => new Intl.NumberFormat(language));

const pluralRules = memoize((language: string) =>
  memoize((type: Intl.PluralRulesOptions['type']) => new Intl.PluralRules(language, { type })),
);

function styled(language: string, options: Intl.NumberFormatOptions): Intl.NumberFormat {
  try {
    return new Intl.NumberFormat(language, options);
  } catch {
    // Such as a currency without its code.
    return numberFormat(language);
  }
}

const parsed = memoize((language: string) =>
  memoize((message: string) => {
    const oneLine = message.replaceAll(/\s*\n\s*/g, ' ').trim();
    return new IntlMessageFormat(oneLine, language, undefined, { formatters: FORMATTERS });
  }),
);

/**
 * To ICU, an apostrophe before `{` or `<` starts text that is printed as typed, which spoils
 * `l'{first}`. Here it does so only around one character, as in `'{'`.
 */
const withPlainApostrophes = memoize((message: string) =>
  message.replaceAll(/''|'[{}<>#]'|(')(?=[{}<>#])/g, (all, lone) => (lone ? "''" : all)),
);

/** The message with plain apostrophes, unless only ICU's reading makes sense, as of `'{1, 2}'`. */
function asMeant(message: string, requireKnown: (name: string) => unknown): string {
  const plain = withPlainApostrophes(message);
  if (plain === message) return message;
  try {
    namesIn(plain).forEach((name) => requireKnown(name));
    return plain;
  } catch {
    return message;
  }
}

/** `lookUp` gives a placeholder's value, which is never read as markup, or throws if it has none. */
export function formatMessage(
  typed: string,
  language: string,
  lookUp: (name: string) => string | number,
): RichText {
  const message = asMeant(typed, lookUp);
  const spans = (parts: readonly (string | number | Span)[], bold: boolean): Span[] =>
    parts.map((part) => (typeof part === 'object' ? part : { text: `${part}`, bold }));
  const values: Record<string, string | number | FormatXMLElementFn<Span>> = {};
  for (const name of namesIn(message)) {
    const value = lookUp(name);
    const mayRunAgainst = typeof value === 'string' && directionOfLanguage(language) === 'ltr';
    values[name] = mayRunAgainst ? isolated(value) : value;
  }
  values[BOLD] = (inner) => spans(inner, true);
  const parts = parsed(language)(message).format<Span>(values);
  return spans(Array.isArray(parts) ? parts : [parts], false);
}

export const placeholdersIn = (message: string): string[] => namesIn(asMeant(message, () => {}));

const namesIn = memoize((message: string): string[] => {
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
  const requireKnown = (name: string): void => {
    if (!known.includes(name)) throw new UserError(unknownName('placeholder', name, known));
  };
  namesIn(asMeant(message, requireKnown)).forEach(requireKnown);
}
