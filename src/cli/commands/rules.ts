import { phrase, plainText } from '../../base/phrase.ts';
import { chooseGames } from '../../catalogue/choices.ts';
import type { Choice } from '../../catalogue/choices.ts';
import { NOTES } from '../../catalogue/entry.ts';
import { gameFacts, noteText } from '../../catalogue/summary.ts';
import { Voice } from '../../catalogue/voice.ts';
import type { Options } from '../../games/kit/options.ts';
import { allOptions } from '../../games/position.ts';
import type { Action } from '../commands.ts';
import { table, wrap } from '../terminal.ts';

interface Rules {
  readonly id: string;
  readonly title: string;
  readonly pitch: string;
  readonly rules: readonly string[];
  readonly win: string;
  readonly notes: readonly string[];
  readonly options: Options;
}

export const rules: Action = (job, names) => {
  const games = chooseGames(job.catalogue, names, job.settings.set).map((choice) => {
    const voice = Voice.of(job.catalogue).forGame(choice.entry, choice.chosen);
    return { choice, voice, data: rulesOf(voice, choice) };
  });
  job.report(
    () => games.map(({ data }) => data),
    () => games.map(({ voice, choice, data }) => rulesText(voice, choice, data)).join('\n\n\n'),
  );
};

function rulesOf(voice: Voice, { entry, chosen }: Choice): Rules {
  const say = (message: string): string => plainText(voice.fill(message));
  return {
    id: entry.id,
    title: entry.title,
    pitch: say(entry.pitch),
    rules: entry.rules.map(say),
    win: say(entry.win),
    notes: NOTES.flatMap((note) => noteText(voice, entry, note)).map(plainText),
    options: allOptions(entry.source, chosen),
  };
}

function rulesText(voice: Voice, choice: Choice, data: Rules): string {
  const options = Object.entries(data.options).map(([name, value]) => [
    `  --set ${name}=${String(value)}`,
    choice.entry.source.options[name].allowed,
  ]);
  return [
    [data.title, wrap(data.pitch), gameFacts(voice, choice).map(plainText).join(' · ')].join('\n'),
    [
      voice.say(phrase('how-to-play')),
      ...data.rules.map((rule, n) => wrap(rule, `  ${n + 1}. `)),
    ].join('\n'),
    wrap(data.win),
    ...data.notes.map((note) => wrap(note)),
    ...(options.length > 0 ? [`Options\n${table(options)}`] : []),
  ].join('\n\n');
}
