import { phrase, plainText } from '../../base/phrase.ts';
import { chooseGames, type Choice } from '../../catalogue/choices.ts';
import { gameFacts } from '../../catalogue/summary.ts';
import { Translator } from '../../catalogue/translator.ts';
import { reportGame } from '../../reports/games.ts';
import type { GameReport } from '../../reports/shapes.ts';
import type { Action } from '../commands.ts';
import { table, wrap } from '../terminal.ts';

export const rules: Action = (host, names) => {
  const games = chooseGames(host.catalogue, names, host.settings.set).map((choice) => {
    const translator = Translator.of(host.catalogue).forGame(choice.entry, choice.overrides);
    return { choice, translator, data: reportGame(host.catalogue, choice) };
  });
  host.report(
    () => games.map(({ data }) => data),
    () =>
      games
        .map(({ translator, choice, data }) => rulesText(translator, choice, data))
        .join('\n\n\n'),
  );
};

function rulesText(translator: Translator, choice: Choice, data: GameReport): string {
  const options = Object.entries(data.options).map(([name, value]) => [
    `  --set ${name}=${String(value)}`,
    choice.entry.source.options[name].allowed,
  ]);
  return [
    [data.title, wrap(data.pitch), gameFacts(translator, choice).map(plainText).join(' · ')].join(
      '\n',
    ),
    [
      translator.say(phrase('how-to-play')),
      ...data.rules.map((rule, n) => wrap(rule, `  ${n + 1}. `)),
    ].join('\n'),
    wrap(data.win),
    ...data.notes.map((note) => wrap(note)),
    ...(options.length > 0 ? [`Options\n${table(options)}`] : []),
  ].join('\n\n');
}
