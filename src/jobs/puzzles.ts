import { chooseGames, isAll } from '../catalogue/choices.ts';
import type { Choice } from '../catalogue/choices.ts';
import { diagramsOf } from '../pages/diagrams.ts';
import { keyDocument, puzzleDocument } from '../pages/documents.ts';
import type { PuzzleToPrint } from '../pages/puzzle/numbered-puzzle.ts';
import { levelsFor } from '../puzzles/levels.ts';
import { reportPuzzle } from '../reports/puzzles.ts';
import type { PuzzleReport } from '../reports/shapes.ts';
import { canHavePuzzles, stemFor } from './games.ts';
import type { Host, Printout } from './host.ts';
import { readLeftOut } from './leave-out.ts';
import { pageContextFor, seedFor } from './page-setup.ts';
import { deal } from './puzzle-sets.ts';
import type { Settings } from './settings.ts';

const USUAL_COUNT = 6;

/** Puzzles, with their key as a document of its own. */
export async function puzzlesJob(
  host: Host,
  names: readonly string[],
  settings: Settings,
): Promise<Printout<PuzzleReport>> {
  const { difficulty = 'mixed', maxNodes } = settings;
  const levels = levelsFor(difficulty, settings.count ?? USUAL_COUNT);
  const choices = chooseGames(host.catalogue, names, settings.set);
  const seed = seedFor(settings);
  const hands = choices
    .filter((choice) => !names.some(isAll) || canHavePuzzles(host, choice))
    .map((choice) => ({ choice, seed, levels }));
  const leaveOut = [...readLeftOut(host, settings).values()];
  const puzzles = (await deal(host, hands, { maxNodes, leaveOut })).flat();
  return {
    ...puzzlePrintout(host, puzzles, settings, seed, choices),
    stem: `${stemFor(choices)}-puzzles`,
    seed,
    data: () => puzzles.map((puzzle) => reportPuzzle(host.catalogue, puzzle)),
  };
}

/** The documents of puzzles that are already proved. The key is never a booklet. */
export function puzzlePrintout(
  host: Host,
  puzzles: readonly PuzzleToPrint[],
  settings: Settings,
  seed?: string,
  choices?: readonly Choice[],
): Pick<Printout, 'documents' | 'diagrams'> {
  return {
    async documents() {
      const context = await pageContextFor(host, settings, seed);
      return {
        main: puzzleDocument(context, puzzles, choices),
        key: keyDocument(context.with({ flip: undefined }), puzzles),
      };
    },
    diagrams: async () => diagramsOf(await pageContextFor(host, settings, seed), puzzles),
  };
}
