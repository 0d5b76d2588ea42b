import { demand } from '../../base/errors.ts';
import { MOST_PAGES_IN_ALL } from '../../base/limits.ts';
import { sum } from '../../base/lists.ts';
import { counted } from '../../base/names.ts';
import { notice, setting } from '../../base/notice.ts';
import { phrase } from '../../base/phrase.ts';
import type { Listing } from '../../catalogue/listings.ts';
import type { Section, Template } from '../../catalogue/template.ts';
import { diagramsOf } from '../../pages/diagrams.ts';
import type { PageContext } from '../../pages/layout/page-context.ts';
import { packLayout, type Pack } from '../../pages/pack/pack.ts';
import { puzzlesInOrder, type PackPlan } from '../../pages/pack/plan.ts';
import { reportPackPuzzle } from '../../reports/puzzles.ts';
import { gamesOf, youngestOf } from '../games.ts';
import type { Host, Printout } from '../host.ts';
import { readLeftOut } from '../leave-out.ts';
import { pageContextFor, paperOf, printableName, seedFor } from '../page-setup.ts';
import type { Settings } from '../settings.ts';
import { cutToFit, whatWasCut } from './cuts.ts';
import { writeManifest } from './manifest.ts';
import { packPuzzles, type PackRequest } from './puzzles.ts';

/** What printers on demand add to the inner margin: 0.375 in up to 150 pages, and 0.5 in beyond. */
const GUTTERS = { thin: 9.5, thick: 12.7 };
const MOST_THIN_PAGES = 150;

/** A book with more is not laid out twice to find that it is thick. */
const MOST_THIN_PUZZLES = 600;

/** A road-trip pack or a book, from its template. */
export async function packJob(
  host: Host,
  template: Template,
  settings: Settings,
): Promise<Printout> {
  const seed = seedFor(settings, template);
  const context = await pageContextFor(host, settings, seed, template);
  const leftOut = readLeftOut(host, settings, template);
  const whole = await planPack(host, context, { template, settings, seed, leftOut });

  const areGamesNamed = settings.games !== undefined || !template.picksGames;
  const layOut = (gutter: number): Pack =>
    cutToFit(
      packLayout(context.with({ gutter })),
      whole,
      settings.maxPages ?? Infinity,
      areGamesNamed,
    );
  const isBound = template.gutter && !settings.booklet;
  const isSurelyThick = !settings.maxPages && puzzlesInOrder(whole).length > MOST_THIN_PUZZLES;
  const thin = isBound && isSurelyThick ? undefined : layOut(isBound ? GUTTERS.thin : 0);
  const pack =
    thin && (!isBound || thin.pageCount <= MOST_THIN_PAGES) ? thin : layOut(GUTTERS.thick);

  demand(pack.pageCount > 0, `${template.name}: its sections have nothing to print`);

  const cut = whatWasCut(whole, pack.plan);
  if (cut.length > 0)
    host.tell(
      `To keep within ${counted(settings.maxPages ?? 0, 'page')}, left out: ${cut.join(', ')}.`,
    );
  if (whole.minutes && pack.minutes > 0 && pack.minutes < whole.minutes) {
    host.tell(
      notice`The boards last about ${pack.minutes} minutes, not ${whole.minutes}; raise ${setting('maxPages')} for more.`,
    );
  }

  const puzzles = puzzlesInOrder(pack.plan);
  const printout: Printout = {
    stem: template.stem,
    seed,
    games: pack.plan.games.map(({ choice }) => choice),
    data: () => puzzles.map((puzzle) => reportPackPuzzle(template.catalogue, puzzle)),
    documents: async () => ({ main: { ...pack.finish(), hasBookmarks: template.bookmarks } }),
    diagrams: async () => diagramsOf(context, puzzles),
  };
  const paper = paperOf(host, settings, template);
  return template.manifest
    ? { ...printout, manifest: () => writeManifest(template, pack.plan, { seed, paper, leftOut }) }
    : printout;
}

async function planPack(
  host: Host,
  context: PageContext,
  request: Pick<PackRequest, 'template' | 'settings' | 'seed' | 'leftOut'>,
): Promise<PackPlan> {
  const { template, settings, seed } = request;
  const { players = [] } = settings;
  const names = players.map(({ name }, index) =>
    printableName(host, context, name, `player ${index + 1}`),
  );
  const isAlone = players.length === 1 && template.sections.includes('games');
  const sections = isAlone ? forOnePlayer(template.sections) : template.sections;
  const minutes = settings.minutes ?? template.minutes;
  const games = gamesOf(host, template, settings, seed);

  const pagesOf = (game: Listing): number => game.pages ?? template.pagesPerGame;
  const pages = sum(games.map(pagesOf));
  demand(
    pages <= MOST_PAGES_IN_ALL,
    `${template.name}: its games take ${pages} pages; the limit is ${MOST_PAGES_IN_ALL}`,
  );

  // Players who have neither name nor age share one set of puzzles, as do the readers of a book.
  const haveTheirOwn =
    sections.includes('puzzles') && players.some(({ name, age }) => name !== '' || age);
  const recipients = haveTheirOwn
    ? players.map(({ age = settings.age ?? template.age }, place) => ({
        owner: {
          name:
            names[place] || context.translator.say(phrase('player-number', { number: place + 1 })),
          place,
        },
        age,
      }))
    : [{ age: youngestOf(settings, template) }];
  const hasPuzzles = sections.includes('puzzles') || sections.includes('chapters');
  const puzzles = hasPuzzles
    ? await packPuzzles(host, {
        ...request,
        games,
        recipients,
        minutes: isAlone ? minutes : undefined,
      })
    : [];

  return {
    title: settings.title ?? template.title,
    subtitle: template.subtitle,
    author: template.author,
    players: names,
    sections,
    minutes,
    minPages: template.minPages,
    games: games.map((game, index) => ({
      choice: game,
      pages: pagesOf(game),
      puzzles: puzzles[index] ?? [],
      rank: game.rank,
    })),
  };
}

/** With nobody to play against, each game's rules lead straight to its puzzles. */
function forOnePlayer(sections: readonly Section[]): Section[] {
  const changed = sections.flatMap((section): Section[] =>
    section === 'games'
      ? ['chapters']
      : section === 'scoreboard' || section === 'puzzles' || section === 'chapters'
        ? []
        : [section],
  );
  return changed.includes('answers') ? changed : [...changed, 'answers'];
}
