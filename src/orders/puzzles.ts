import { chooseGames, isAll } from '../catalogue/choices.ts';
import type { Choice } from '../catalogue/choices.ts';
import { diagramsOf } from '../pages/diagrams.ts';
import { keyDocument, puzzleDocument } from '../pages/documents.ts';
import type { PuzzleToPrint } from '../pages/puzzle/numbered-puzzle.ts';
import { levelsFor } from '../puzzles/levels.ts';
import { reportPuzzle } from '../reports/puzzles.ts';
import type { PuzzleReport } from '../reports/shapes.ts';
import { canHavePuzzles, stemFor } from './chosen-games.ts';
import { deal } from './dealing.ts';
import { readLeftOut } from './leave-out.ts';
import { openPress, seedFor } from './opening.ts';
import type { Settings } from './settings.ts';
import type { Printout, Workshop } from './workshop.ts';

const USUAL_COUNT = 6;

/** Puzzles, with their key as a document of its own. */
export async function orderPuzzles(
  shop: Workshop,
  names: readonly string[],
  settings: Settings,
): Promise<Printout<PuzzleReport>> {
  const { difficulty = 'mixed', maxNodes } = settings;
  const levels = levelsFor(difficulty, settings.count ?? USUAL_COUNT);
  const choices = chooseGames(shop.catalogue, names, settings.set);
  const seed = seedFor(settings);
  const hands = choices
    .filter((choice) => !names.some(isAll) || canHavePuzzles(shop, choice))
    .map((choice) => ({ choice, seed, levels }));
  const leaveOut = [...readLeftOut(shop, settings).values()];
  const puzzles = (await deal(shop, hands, { maxNodes, leaveOut })).flat();
  return {
    ...puzzlePrintout(shop, puzzles, settings, seed, choices),
    stem: `${stemFor(choices)}-puzzles`,
    seed,
    data: () => puzzles.map((puzzle) => reportPuzzle(shop.catalogue, puzzle)),
  };
}

/** The documents of puzzles that are already proved. The key is never a booklet. */
export function puzzlePrintout(
  shop: Workshop,
  puzzles: readonly PuzzleToPrint[],
  settings: Settings,
  seed?: string,
  choices?: readonly Choice[],
): Pick<Printout, 'documents' | 'diagrams'> {
  return {
    async documents() {
      const press = await openPress(shop, settings, seed);
      return {
        main: puzzleDocument(press, puzzles, choices),
        key: keyDocument(press.with({ flip: undefined }), puzzles),
      };
    },
    diagrams: async () => diagramsOf(await openPress(shop, settings, seed), puzzles),
  };
}
