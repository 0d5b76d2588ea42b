import { demand } from '../../base/errors.ts';
import { counted } from '../../base/names.ts';
import { notice, setting } from '../../base/notice.ts';
import type { Template } from '../../catalogue/template.ts';
import { diagramsOf } from '../../pages/diagrams.ts';
import { packLayout, type Pack } from '../../pages/pack/pack.ts';
import { playedGames, puzzlesInOrder, type PackPlan } from '../../pages/pack/plan.ts';
import { reportPackPuzzle } from '../../reports/puzzles.ts';
import type { Host, Printout } from '../host.ts';
import { readLeftOut } from '../leave-out.ts';
import { pageContextFor, paperOf, seedFor } from '../page-setup.ts';
import { listedAsData } from '../puzzles.ts';
import type { Settings } from '../settings.ts';
import { withShortBack } from './back-pages.ts';
import { cutToFit, whatWasCut } from './cuts.ts';
import { writeManifest } from './manifest.ts';
import { planPack } from './planning.ts';

/** What printers on demand add to the inner margin: 0.375 in up to 150 pages, and 0.5 in beyond. */
const GUTTERS = { thin: 9.5, thick: 12.7 };
const MOST_THIN_PAGES = 150;

/** A book with more is not laid out twice to find that it is thick. */
const MOST_THIN_PUZZLES = 600;

/** With what it lost to `--max-pages`, in words. */
type Fitted = Pack & { readonly cut: readonly string[] };

/** A road-trip pack or a book, from its template. */
export async function packJob(
  host: Host,
  template: Template,
  settings: Settings,
): Promise<Printout> {
  const seed = seedFor(settings, template);
  const context = await pageContextFor(host, settings, seed, template);
  const leftOut = readLeftOut(host, settings, template);
  const plan = await planPack(host, context, { template, settings, seed, leftOut });

  const { maxPages = Infinity } = settings;
  const areGamesNamed = settings.games !== undefined || !template.picksGames;
  // Puzzles that were asked for by number or by kind are all printed, however long their keys.
  const mayShorten = template.puzzles.fillsTime && settings.count === undefined && !settings.kind;
  const layOut = (gutter: number): Fitted => {
    const plain = packLayout(context.with({ gutter }));
    const layout = (each: PackPlan): Pack =>
      mayShorten ? withShortBack(plain, each, maxPages) : plain(each);
    const uncut = layout(plan);
    const pack = cutToFit(layout, uncut, maxPages, areGamesNamed);
    return { ...pack, cut: whatWasCut(uncut.plan, pack.plan) };
  };
  const isBound = template.gutter && !settings.booklet;
  const isSurelyThick = !settings.maxPages && puzzlesInOrder(plan).length > MOST_THIN_PUZZLES;
  const thin = isBound && isSurelyThick ? undefined : layOut(isBound ? GUTTERS.thin : 0);
  const pack =
    thin && (!isBound || thin.pageCount <= MOST_THIN_PAGES) ? thin : layOut(GUTTERS.thick);

  demand(pack.pageCount > 0, `${template.name}: its sections have nothing to print`);

  const { cut } = pack;
  if (cut.length > 0)
    host.tell(`To keep within ${counted(maxPages, 'page')}, left out: ${cut.join(', ')}.`);
  if (plan.minutes && pack.minutes > 0 && pack.minutes < plan.minutes) {
    host.tell(
      notice`The boards last about ${pack.minutes} minutes, not ${plan.minutes}; raise ${setting('maxPages')} for more.`,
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
