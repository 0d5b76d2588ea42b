import { demand } from '../base/errors.ts';
import { sortBy } from '../base/lists.ts';
import { flagOf } from '../base/names.ts';
import type { Template } from '../catalogue/template.ts';
import { bind } from '../pages/layout/binding.ts';
import { placematPage } from '../pages/pack/placemat.ts';
import { openPress, seedFor } from './opening.ts';
import { gamesOf } from './picking.ts';
import type { Settings } from './settings.ts';
import type { Printout, Workshop } from './workshop.ts';

/** One page of quick games. */
export async function orderPlacemat(
  shop: Workshop,
  template: Template,
  settings: Settings,
): Promise<Printout> {
  demand(!settings.booklet, '--booklet: a placemat is one page, so there is nothing to fold');
  const idle = (['minutes', 'count', 'difficulty', 'leaveOut'] as const).filter(
    (name) => settings[name] !== undefined,
  );
  for (const name of idle) shop.tell(`--${flagOf(name)} changes nothing on a placemat.`);
  const seed = seedFor(settings, template);
  const press = await openPress(shop, settings, seed, template);
  const title = settings.title ?? template.title;
  const games = sortBy(gamesOf(shop, template, settings, seed), ({ rank }) => rank);
  const { page, printed } = placematPage(press, title, games);
  const left = games.filter((game) => !printed.includes(game)).map(({ entry }) => entry.title);
  if (left.length > 0 && (settings.games || !template.picksGames)) {
    shop.tell(`One page has no room for: ${left.join(', ')}.`);
  }
  return {
    stem: template.stem,
    seed,
    games: printed,
    data: () => [],
    documents: async () => ({ main: bind(press, title, [page]) }),
  };
}
