import { demand } from '../base/errors.ts';
import { sortBy } from '../base/lists.ts';
import { notice, setting } from '../base/notice.ts';
import type { Template } from '../catalogue/template.ts';
import { bind } from '../pages/layout/binding.ts';
import { placematPage } from '../pages/pack/placemat.ts';
import { gamesOf, tellOfHelp } from './games.ts';
import type { Host, Printout } from './host.ts';
import { idleSettingNotes } from './idle-settings.ts';
import { packJob } from './pack/pack.ts';
import { pageContextFor, seedFor } from './page-setup.ts';
import { youngestOf } from './players.ts';
import type { Settings } from './settings.ts';
import { worksheetJob } from './worksheet/worksheet.ts';

/** One page of quick games. */
export async function placematJob(
  host: Host,
  template: Template,
  settings: Settings,
): Promise<Printout> {
  demand(
    !settings.booklet,
    notice`${setting('booklet')}: a placemat is one page, so there is nothing to fold`,
  );
  const seed = seedFor(settings, template);
  const context = await pageContextFor(host, settings, seed, template);
  const title = settings.title ?? template.title;
  const games = sortBy(gamesOf(host, template, settings, seed), ({ rank }) => rank);
  const { page, printed } = placematPage(context, title, games);
  tellOfHelp(host, template, youngestOf(settings, template), printed);
  const left = games.filter((game) => !printed.includes(game)).map(({ entry }) => entry.title);
  if (left.length > 0 && (settings.games || !template.picksGames)) {
    host.tell(`One page has no room for: ${left.join(', ')}.`);
  }
  return {
    stem: template.stem,
    seed,
    games: printed,
    data: () => [],
    documents: async () => ({ main: bind(context, title, [page]) }),
  };
}

/** Whatever a template describes. */
export function templateJob(host: Host, template: Template, settings: Settings): Promise<Printout> {
  for (const note of idleSettingNotes(template, settings)) host.tell(note);
  const jobs = { pack: packJob, placemat: placematJob, worksheet: worksheetJob };
  return jobs[template.kind](host, template, settings);
}
