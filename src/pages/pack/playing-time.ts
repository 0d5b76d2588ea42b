import { minBy, range, sum } from '../../base/lists.ts';
import type { Choice } from '../../catalogue/choices.ts';
import type { GamePage, GamePages } from '../game/game-pages.ts';
import type { PackPlan } from './plan.ts';

/** Each game's pages, with boards added to whichever has least until they last the plan's time. */
export function fillTime(
  { games, sections, players, minutes = 0 }: PackPlan,
  gamePages: (choice: Choice) => GamePages,
): { pages: GamePage[][]; minutes: number } {
  if (!sections.includes('games')) return { pages: [], minutes: 0 };
  const pages = games.map((game) => gamePages(game.choice).take({ pages: game.pages }));
  const atOnce = Math.max(1, Math.floor(players.length / 2));
  const minutesOf = (game: number): number =>
    (sum(pages[game].map((page) => page.boardCount())) * games[game].choice.entry.minutes) / atOnce;
  const total = (): number => sum(range(games.length).map(minutesOf));
  while (total() < minutes) {
    const game = minBy(range(games.length), minutesOf);
    pages[game] = gamePages(games[game].choice).take({ pages: pages[game].length + 1 });
  }
  return { pages, minutes: Math.floor(total()) };
}
