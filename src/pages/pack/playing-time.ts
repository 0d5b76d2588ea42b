import { minBy, range, sum } from '../../base/lists.ts';
import type { Choice } from '../../catalogue/choices.ts';
import type { GamePage, GamePages } from '../game/game-pages.ts';
import { playedGames, type PackPlan } from './plan.ts';

/** More pages of one game in a row look like a chore. */
const MOST_TOGETHER = 3;

export interface PlayingTime {
  /** Each game's rules and first boards. */
  readonly opening: readonly GamePage[][];
  /** What a long trip needs besides, with the games taking turns. */
  readonly later: readonly GamePage[];
  readonly minutes: number;
}

/** The games' pages, with boards added to whichever has least until they last the plan's time. */
export function fillTime(plan: PackPlan, gamePages: (choice: Choice) => GamePages): PlayingTime {
  const { sections, players, minutes = 0 } = plan;
  const games = sections.includes('games') ? playedGames(plan) : [];
  const pages = games.map((game) => gamePages(game.choice).take({ pages: game.pages }));
  const together = pages.map(({ length }) => Math.max(length, MOST_TOGETHER));
  const atOnce = Math.max(1, Math.floor(players.length / 2));
  const minutesOf = (game: number): number =>
    (sum(pages[game].map((page) => page.boardCount())) * games[game].choice.entry.minutes) / atOnce;
  const all = range(games.length);
  const total = (): number => sum(all.map(minutesOf));
  while (games.length > 0 && total() < minutes) {
    const extra = (game: number): number => Math.max(0, 1 + pages[game].length - together[game]);
    const fewest = Math.min(...all.map(extra));
    const game = minBy(
      all.filter((each) => extra(each) === fewest),
      minutesOf,
    );
    pages[game] = gamePages(games[game].choice).take({ pages: pages[game].length + 1 });
  }
  const laps = range(Math.max(0, ...pages.map(({ length }) => length)));
  return {
    opening: pages.map((own, game) => own.slice(0, together[game])),
    later: laps.flatMap((lap) => pages.flatMap((own, game) => own.at(together[game] + lap) ?? [])),
    minutes: Math.floor(total()),
  };
}
