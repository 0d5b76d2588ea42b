import { demand } from '../base/errors.ts';
import { sortBy } from '../base/lists.ts';
import { notice, setting } from '../base/notice.ts';
import { seedOfVolume } from '../base/seed.ts';
import type { Listing } from '../catalogue/listings.ts';
import type { Template } from '../catalogue/template.ts';
import { bind } from '../pages/layout/binding.ts';
import { placematPage } from '../pages/pack/placemat.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { reportPackPuzzle } from '../reports/puzzles.ts';
import { gamesOf, tellOfHelp } from './games.ts';
import { silenced, type Host, type Printout } from './host.ts';
import { openGames } from './pack/puzzles.ts';
import { sharesOf } from './pack/shares.ts';
import { pageContextFor, seedFor } from './page-setup.ts';
import { youngestOf } from './players.ts';
import { findPuzzleSets, listedAsData } from './puzzles.ts';
import type { Settings } from './settings.ts';

/** More than are printed, since some boards are too large for a panel. */
const SOLO_PUZZLES = 4;

/** Long enough that the puzzles come from more than one game. */
const MINUTES_TO_FILL = 120;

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
  const solos = await soloPuzzles(host, template, settings, games, seed);
  const { page, printed, puzzles } = placematPage(context, title, games, solos);
  tellOfHelp(host, template, youngestOf(settings, template), printed);
  const left = games.filter((game) => !printed.includes(game)).map(({ entry }) => entry.title);
  if (left.length > 0 && (settings.games || !template.picksGames)) {
    host.tell(`One page has no room for: ${left.join(', ')}.`);
  }
  return {
    stem: template.stem,
    seed,
    games: printed,
    data: () =>
      listedAsData(puzzles, settings).map((puzzle) => reportPackPuzzle(template.catalogue, puzzle)),
    documents: async () => ({ main: bind(context, title, [page]) }),
  };
}

/** For one player, if the template has that kind. They are on boards of their own sizes. */
async function soloPuzzles(
  host: Host,
  template: Template,
  settings: Settings,
  games: readonly Listing[],
  seed: string,
): Promise<Puzzle[]> {
  if (settings.players?.length !== 1 || !template.puzzles.kinds.includes('solo')) return [];
  const plain = (some: readonly Listing[]): Listing[] =>
    openGames(
      silenced(host),
      some.map(({ entry }) => ({ entry, overrides: {} })),
    );
  const age = youngestOf(settings, template);
  const shares = sharesOf({
    template,
    settings: { difficulty: settings.difficulty },
    recipients: [{ age, kinds: ['solo'], minutes: MINUTES_TO_FILL }],
    isAlone: true,
    hasChapters: false,
    games: plain(games),
    others: plain(template.games),
  });
  const sets = shares.slice(0, SOLO_PUZZLES).map((share) => ({
    ...share,
    levels: share.levels.slice(-1),
    seed: seedOfVolume(seed, settings.volume ?? 1),
  }));
  return (await findPuzzleSets(host, sets, {})).flat();
}
