import { phrase, plainText } from '../../base/phrase.ts';
import { chooseGames } from '../../catalogue/choices.ts';
import type { Choice } from '../../catalogue/choices.ts';
import { gameFacts } from '../../catalogue/summary.ts';
import { Voice } from '../../catalogue/voice.ts';
import { reportGame } from '../../reports/games.ts';
import type { GameReport } from '../../reports/shapes.ts';
import type { Action } from '../commands.ts';
import { table, wrap } from '../terminal.ts';

export const rules: Action = (job, names) => {
  const games = chooseGames(job.catalogue, names, job.settings.set).map((choice) => {
    const voice = Voice.of(job.catalogue).forGame(choice.entry, choice.chosen);
    return { choice, voice, data: reportGame(job.catalogue, choice) };
  });
  job.report(
    () => games.map(({ data }) => data),
    () => games.map(({ voice, choice, data }) => rulesText(voice, choice, data)).join('\n\n\n'),
  );
};

function rulesText(voice: Voice, choice: Choice, data: GameReport): string {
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
