import { counted, findName, foldName, requireName } from '../base/names.ts';
import type { Catalogue } from './entry.ts';

// A stored catalogue may reword phrases that are no longer printed. It must still open.

const RETIRED_FAMILIES = /^(why|hint|key)[-_ ]/i;

const RETIRED = new Set(
  `why answers-intro your-moves rivals-moves alt-key
  race tally steer stays-empty spoil some-left sets-free row row-sum rounds patch pair none-left
  no-safe no-choice many-safe line goal gain fulfill foretell few-safe even-left enough-flowers
  ending effect column choice both blow-now still-in-doubt`
    .split(/\s+/)
    .map(foldName),
);

/** The proper name of a phrase, or undefined for one that is retired. Refuses any other. */
export function phraseNamed(typed: string, known: readonly string[]): string | undefined {
  const isRetired = RETIRED_FAMILIES.test(typed) || RETIRED.has(foldName(typed));
  return isRetired ? findName(typed, known) : requireName('phrase', typed, known);
}

/** Says which of the phrases that a file names will not be printed. */
export function retiredNotes(
  file: string,
  typed: readonly string[],
  { words, entries }: Catalogue,
): string[] {
  const known = new Set(
    [words, ...entries.map(({ phrases }) => phrases)].flatMap(Object.keys).map(foldName),
  );
  const unused = typed.filter((name) => !known.has(foldName(name)));
  if (unused.length === 0) return [];
  return [
    `${file} has ${counted(unused.length, 'phrase')} that keys no longer use, such as ${unused[0]}. To reword today's keys, see keys.yaml, which "paper-games init" copies out.`,
  ];
}
