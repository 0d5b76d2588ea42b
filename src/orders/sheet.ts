import { demand } from '../base/errors.ts';
import { chooseGames } from '../catalogue/choices.ts';
import { boardsDiagram } from '../pages/diagrams.ts';
import { boardDocument, sheetDocument } from '../pages/documents.ts';
import { GamePages } from '../pages/game/game-pages.ts';
import { reportBoard } from '../reports/boards.ts';
import type { BoardReport } from '../reports/shapes.ts';
import type { Scene } from '../scene/scene.ts';
import { stemFor } from './chosen-games.ts';
import { openPress, seedFor } from './opening.ts';
import type { Settings } from './settings.ts';
import type { Printout, Workshop } from './workshop.ts';

/** Rules and blank boards. */
export async function orderSheets(
  shop: Workshop,
  names: readonly string[],
  settings: Settings,
): Promise<Printout> {
  const choices = chooseGames(shop.catalogue, names, settings.set);
  const seed = seedFor(settings);
  const press = await openPress(shop, settings, seed);
  const { pages = 1 } = settings;
  return {
    stem: stemFor(choices),
    seed,
    data: () =>
      choices.flatMap((choice) =>
        new GamePages(press, choice)
          .take({ pages })
          .flatMap(({ boards }) => boards.map((each) => reportBoard(choice, each))),
      ),
    documents: async () => ({ main: sheetDocument(press, choices, pages) }),
  };
}

/** The first boards that a sheet of one game has, at the size that it prints them. */
export async function orderBoards(
  shop: Workshop,
  names: readonly string[],
  settings: Settings,
): Promise<
  Printout<BoardReport> & { diagram(): Scene; readonly title: string; readonly count: number }
> {
  const [choice, ...others] = chooseGames(shop.catalogue, names, settings.set);
  demand(
    others.length === 0,
    'board draws one game at a time; "paper-games sheet all" prints them all',
  );
  const seed = seedFor(settings);
  const press = await openPress(shop, settings, seed);
  const { count = 1 } = settings;
  const boards = new GamePages(press, choice)
    .take({ boards: count })
    .flatMap((page) => page.boards)
    .slice(0, count);
  return {
    stem: `${choice.entry.id}-board`,
    seed,
    title: choice.entry.title,
    count,
    data: () => boards.map((each) => reportBoard(choice, each)),
    documents: async () => ({ main: boardDocument(press, choice, boards) }),
    diagram: () => boardsDiagram(press, choice, boards),
  };
}
