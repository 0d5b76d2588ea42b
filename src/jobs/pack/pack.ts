import { demand } from '../../base/errors.ts';
import { counted } from '../../base/names.ts';
import { notice, setting } from '../../base/notice.ts';
import type { Template } from '../../catalogue/template.ts';
import { diagramsOf } from '../../pages/diagrams.ts';
import { packLayout, type Pack } from '../../pages/pack/pack.ts';
import { playedGames, puzzlesInOrder } from '../../pages/pack/plan.ts';
import { reportPackPuzzle } from '../../reports/puzzles.ts';
import type { Host, Printout } from '../host.ts';
import { readLeftOut } from '../leave-out.ts';
import { pageContextFor, paperOf, seedFor } from '../page-setup.ts';
import { listedAsData } from '../puzzles.ts';
import type { Settings } from '../settings.ts';
import { cutToFit, whatWasCut } from './cuts.ts';
import { writeManifest } from './manifest.ts';
import { planPack } from './planning.ts';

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
    games: playedGames(pack.plan).map(({ choice }) => choice),
    data: () =>
      listedAsData(puzzles, settings).map((puzzle) => reportPackPuzzle(template.catalogue, puzzle)),
    documents: async () => ({ main: { ...pack.finish(), hasBookmarks: template.bookmarks } }),
    diagrams: async () => diagramsOf(context, puzzles),
  };
  const paper = paperOf(host, settings, template);
  return template.manifest
    ? { ...printout, manifest: () => writeManifest(template, pack.plan, { seed, paper, leftOut }) }
    : printout;
}
