import { z } from 'zod';
import { findName, unknownName } from '../base/names.ts';

// Schemas that take values as people type them: a number where text is meant, keys in any case.

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const asText = (value: unknown): unknown =>
  typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;

const textUpTo = (longest: number): z.ZodType<string> =>
  z.preprocess(asText, z.string().min(1).max(longest)).meta({ type: ['string', 'number'] });

export const text = textUpTo(2000);
export const longText = textUpTo(50_000);

export function whole(least: number, most: number): z.ZodType<number> {
  const asNumber = (value: unknown): unknown =>
    typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
  return z.preprocess(asNumber, z.number().int().min(least).max(most));
}

/** A list, or one string with spaces or commas between its items. Empty items are skipped. */
export function words<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  const asList = (value: unknown): unknown => {
    const typed = asText(value ?? []);
    if (typeof typed === 'string') return typed.split(/[\s,;]+/).filter(Boolean);
    return Array.isArray(typed) ? typed.filter((each) => each !== null) : typed;
  };
  return z.preprocess(asList, z.array(item)).meta({ type: ['array', 'string', 'number'] });
}

export function oneOf<const T extends string>(kind: string, names: readonly T[]): z.ZodType<T> {
  const named = z.preprocess(asText, z.string()).transform((typed, context) => {
    const name = findName(typed, names);
    if (name === undefined) context.addIssue(unknownName(kind, typed, names));
    return name ?? z.NEVER;
  });
  // An editor offers the examples, and still allows another letter case.
  return named.meta({ type: ['string', 'number', 'boolean'], examples: [...names] });
}

export const yesOrNo = oneOf('value', ['yes', 'no', 'true', 'false']).transform(
  (word) => word === 'yes' || word === 'true',
);

/** A mapping with fixed keys. An unknown key is a mistake, and one left empty counts as absent. */
export function fields<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape, z.core.$strict>>> {
  const known = Object.keys(shape);
  return z.preprocess((value, context) => {
    if (!isMapping(value)) return value;
    const proper: Record<string, unknown> = {};
    for (const [typed, content] of Object.entries(value)) {
      const key = findName(typed, known);
      const complain = (message: string): void =>
        context.addIssue({ code: 'custom', path: [typed], message });
      if (key === undefined) complain(unknownName('key', typed, known));
      else if (key in proper) complain(`"${key}" is given twice`);
      else if (content !== null) proper[key] = content;
    }
    return proper;
  }, z.strictObject(shape));
}

export const version = z.unknown().optional();

/** Options as text, for the game's own readers: `[1, 3, 5]` becomes "1,3,5". */
export const typedOptions = z.preprocess(
  (options) =>
    isMapping(options)
      ? Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null))
      : options,
  z.record(
    z.string(),
    z
      .preprocess((value) => (Array.isArray(value) ? value.join() : value), text)
      .meta({ type: ['string', 'number', 'boolean', 'array'] }),
  ),
);

export const boardData = fields({
  neighbors: z.record(z.string(), words(whole(1, 9999))).optional(),
  rows: words(text).optional(),
  generator: text.optional(),
  version: whole(1, 9999).optional(),
  seed: whole(0, Number.MAX_SAFE_INTEGER).optional(),
});
