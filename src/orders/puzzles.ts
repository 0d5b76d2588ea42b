import { demand } from '../base/errors.ts';
import { chooseGames, isAll } from '../catalogue/choices.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import { withinLimit } from '../engine/solver.ts';
import { diagramsOf } from '../pages/diagrams.ts';
import { keyDocument, puzzleDocument } from '../pages/documents.ts';
import type { PuzzleToPrint } from '../pages/puzzle/numbered-puzzle.ts';
import { splitCodes } from '../puzzles/code-text.ts';
import { levelsFor } from '../puzzles/levels.ts';
import { puzzleOfCode, reportPuzzle } from '../reports/puzzles.ts';
import type { ProvedPuzzle } from '../reports/puzzles.ts';
import type { PuzzleReport } from '../reports/shapes.ts';
import { deal } from './dealing.ts';
import { readLeftOut } from './leave-out.ts';
import { puzzleCount } from './settings.ts';
import type { Settings } from './settings.ts';
import { canHavePuzzles, openPress, seedFor, stemFor } from './workshop.ts';
import type { Printout, Workshop } from './workshop.ts';

const USUAL_COUNT = 6;

/** Puzzles, with their key as a document of its own. */
export async function orderPuzzles(
  shop: Workshop,
  names: readonly string[],
  settings: Settings,
): Promise<Printout<PuzzleReport>> {
  const { difficulty = 'mixed', maxNodes } = settings;
  const levels = levelsFor(difficulty, puzzleCount(settings) ?? USUAL_COUNT);
  const choices = chooseGames(shop.catalogue, names, settings.set);
  const seed = seedFor(settings);
  const hands = choices
    .filter((choice) => !names.some(isAll) || canHavePuzzles(shop, choice))
    .map((choice) => ({ choice, seed, levels }));
  const leaveOut = [...readLeftOut(shop, settings).values()];
  const puzzles = (await deal(shop, hands, { maxNodes, leaveOut })).flat();
  return {
    ...puzzlePrintout(shop, puzzles, settings, seed),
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
): Pick<Printout, 'documents' | 'diagrams'> {
  return {
    async documents() {
      const press = await openPress(shop, settings, seed);
      return {
        main: puzzleDocument(press, puzzles),
        key: keyDocument(press.with({ flip: undefined }), puzzles),
      };
    },
    diagrams: async () => diagramsOf(await openPress(shop, settings, seed), puzzles),
  };
}

/** The puzzles that codes name, proved again. */
export function puzzlesOfCodes(
  catalogue: Catalogue,
  typed: readonly string[],
  maxNodes?: number,
): ProvedPuzzle[] {
  return splitCodes(typed).map((code) => {
    const puzzle = withinLimit(() => puzzleOfCode(catalogue, code, maxNodes));
    demand(
      puzzle,
      `code "${code}": the solver reached its limit; check the code, or raise --max-nodes`,
    );
    return puzzle;
  });
}
