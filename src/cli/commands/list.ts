import { plainText } from '../../base/phrase.ts';
import { chooseGames } from '../../catalogue/choices.ts';
import { playerCount } from '../../catalogue/summary.ts';
import { Voice } from '../../catalogue/voice.ts';
import type { Action } from '../commands.ts';
import { table } from '../terminal.ts';

export const list: Action = (job) => {
  const games = chooseGames(job.catalogue, ['all']).map((choice) => {
    const { id, title, age, minutes, needs } = choice.entry;
    const voice = Voice.of(job.catalogue).forGame(choice.entry, choice.chosen);
    return {
      id,
      title,
      players: playerCount(choice),
      age,
      minutes,
      needs: plainText(voice.fill(needs)),
    };
  });
  const rows = games.map(({ id, title, players, age, minutes, needs }) => [
    id,
    title,
    `${players}`,
    `${age}+`,
    `${minutes}`,
    needs,
  ]);
  job.report(
    () => games,
    () => table([['Game', 'Title', 'Players', 'Age', 'Minutes', 'You need'], ...rows]),
  );
};
