import { demand } from '../base/errors.ts';
import { chooseGames } from '../catalogue/choices.ts';
import { boardsDiagram } from '../pages/diagrams.ts';
import { boardDocument, sheetDocument } from '../pages/documents.ts';
import { GamePages } from '../pages/game/game-pages.ts';
import { reportBoard } from '../reports/boards.ts';
import type { BoardReport } from '../reports/shapes.ts';
import type { Scene } from '../scene/scene.ts';
import { stemFor } from './games.ts';
import type { Host, Printout } from './host.ts';
import { pageContextFor, seedFor } from './page-setup.ts';
import type { Settings } from './settings.ts';

/** Rules and blank boards. */
export async function sheetJob(
  host: Host,
  names: readonly string[],
  settings: Settings,
): Promise<Printout> {
  const choices = chooseGames(host.catalogue, names, settings.set);
  const seed = seedFor(settings);
  const context = await pageContextFor(host, settings, seed);
  const { pages = 1 } = settings;
  return {
    stem: stemFor(choices),
    seed,
    data: () =>
      choices.flatMap((choice) =>
        new GamePages(context, choice)
          .take({ pages })
          .flatMap((page) => page.boards().map((each) => reportBoard(choice, each))),
      ),
    documents: async () => ({ main: sheetDocument(context, choices, pages) }),
  };
}

/** The first boards that a sheet of one game has, at the size that it prints them. */
export async function boardJob(
  host: Host,
  names: readonly string[],
  settings: Settings,
): Promise<
  Printout<BoardReport> & { diagram(): Scene; readonly title: string; readonly count: number }
> {
  const [choice, ...others] = chooseGames(host.catalogue, names, settings.set);
  demand(
    others.length === 0,
    'board draws one game at a time; "paper-games sheet all" prints them all',
  );
  const seed = seedFor(settings);
  const context = await pageContextFor(host, settings, seed);
  const { count = 1 } = settings;
  const boards = new GamePages(context, choice)
    .take({ boards: count })
    .flatMap((page) => page.boards())
    .slice(0, count);
  return {
    stem: `${choice.entry.id}-board`,
    seed,
    title: choice.entry.title,
    count,
    data: () => boards.map((each) => reportBoard(choice, each)),
    documents: async () => ({ main: boardDocument(context, choice, boards) }),
    diagram: () => boardsDiagram(context, choice, boards),
  };
}
