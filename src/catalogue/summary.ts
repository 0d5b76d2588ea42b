import { phrase, spaced, type RichText } from '../base/phrase.ts';
import { allOptions } from '../games/position.ts';
import type { Choice } from './choices.ts';
import type { Entry, Note } from './entry.ts';
import type { Translator } from './translator.ts';

// What the page and the terminal both say about a game.

export function playerCount({ entry, overrides }: Choice): number {
  return Number(
    overrides.players === undefined ? entry.players : allOptions(entry.source, overrides).players,
  );
}

/** Players, age, minutes and what you need. */
export function gameFacts(translator: Translator, choice: Choice): RichText[] {
  const { age, minutes, needs } = choice.entry;
  return [
    translator.rich(phrase('players', { count: playerCount(choice) })),
    translator.rich(phrase('age', { age })),
    translator.rich(phrase('minutes', { count: minutes })),
    translator.fill(needs),
  ];
}

/** The rules in one paragraph. */
export function briefRules(translator: Translator, { brief, rules, win }: Entry): RichText {
  return translator.fill(brief ?? [...rules, win].join(' '));
}

/** A note under its label, if the entry has that note. */
export function noteText(translator: Translator, entry: Entry, note: Note): RichText[] {
  const message = entry[note];
  if (message === undefined) return [];
  return [spaced(translator.rich(phrase(`note-${note}`)), translator.fill(message))];
}
