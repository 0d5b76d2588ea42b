import { phrase, spaced } from '../base/phrase.ts';
import type { RichText } from '../base/phrase.ts';
import { allOptions } from '../games/position.ts';
import type { Choice } from './choices.ts';
import type { Entry, Note } from './entry.ts';
import type { Voice } from './voice.ts';

// What the page and the terminal both say about a game.

export function playerCount({ entry, chosen }: Choice): number {
  return Number(
    chosen.players === undefined ? entry.players : allOptions(entry.source, chosen).players,
  );
}

/** Players, age, minutes and what you need. */
export function gameFacts(voice: Voice, choice: Choice): RichText[] {
  const { age, minutes, needs } = choice.entry;
  return [
    voice.rich(phrase('players', { count: playerCount(choice) })),
    voice.rich(phrase('age', { age })),
    voice.rich(phrase('minutes', { count: minutes })),
    voice.fill(needs),
  ];
}

/** The rules in one paragraph. */
export function briefRules(voice: Voice, { brief, rules, win }: Entry): RichText {
  return voice.fill(brief ?? [...rules, win].join(' '));
}

/** A note under its label, if the entry has that note. */
export function noteText(voice: Voice, entry: Entry, note: Note): RichText[] {
  const message = entry[note];
  if (message === undefined) return [];
  return [spaced(voice.rich(phrase(`note-${note}`)), voice.fill(message))];
}
