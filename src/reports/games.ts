import { plainText } from '../base/phrase.ts';
import type { Choice } from '../catalogue/choices.ts';
import { NOTES } from '../catalogue/entry.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import { noteText, playerCount } from '../catalogue/summary.ts';
import { Voice } from '../catalogue/voice.ts';
import { allOptions } from '../games/position.ts';
import type { GameReport } from './shapes.ts';

export function reportGame(catalogue: Catalogue, choice: Choice): GameReport {
  const { entry, chosen } = choice;
  const voice = Voice.of(catalogue).forGame(entry, chosen);
  const say = (message: string): string => plainText(voice.fill(message));
  return {
    id: entry.id,
    title: entry.title,
    pitch: say(entry.pitch),
    players: playerCount(choice),
    age: entry.age,
    minutes: entry.minutes,
    needs: say(entry.needs),
    rules: entry.rules.map(say),
    win: say(entry.win),
    notes: NOTES.flatMap((note) => noteText(voice, entry, note)).map(plainText),
    options: allOptions(entry.source, chosen),
  };
}
