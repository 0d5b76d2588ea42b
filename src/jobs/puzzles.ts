import { demand } from '../base/errors.ts';
import { MOST_PUZZLES_IN_ALL } from '../base/limits.ts';
import { sum } from '../base/lists.ts';
import { chooseGames, engineOf, isAll, type Choice } from '../catalogue/choices.ts';
import { diagramsOf } from '../pages/diagrams.ts';
import { keyDocument, puzzleDocument } from '../pages/documents.ts';
import { levelsFor } from '../puzzles/levels.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { findSets, type SearchOptions, type SetRequest } from '../puzzles/search/sets.ts';
import { reportPuzzle } from '../reports/puzzles.ts';
import type { PuzzleReport } from '../reports/shapes.ts';
import { canHavePuzzles, stemFor } from './games.ts';
import type { Host, Printout } from './host.ts';
import { readLeftOut } from './leave-out.ts';
import { pageContextFor, seedFor } from './page-setup.ts';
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
  const sets = choices
    .filter((choice) => !names.some(isAll) || canHavePuzzles(host, choice))
    .map((choice) => ({ choice, seed, levels }));
  const leaveOut = [...readLeftOut(host, settings).values()];
  const puzzles = (await findPuzzleSets(host, sets, { maxNodes, leaveOut })).flat();
  return {
    ...puzzlePrintout(host, puzzles, settings, seed, choices),
    stem: `${stemFor(choices)}-puzzles`,
    seed,
    data: () => puzzles.map((puzzle) => reportPuzzle(host.catalogue, puzzle)),
  };
}

/** The puzzles of each set, found with the host's threads and shown in its progress. */
export function findPuzzleSets(
  host: Host,
  sets: readonly (Pick<SetRequest, 'seed' | 'levels'> & { readonly choice: Choice })[],
  options: Pick<SearchOptions, 'maxNodes' | 'leaveOut'>,
): Promise<Puzzle[][]> {
  const total = sum(sets.map(({ levels }) => levels.length));
  demand(
    total <= MOST_PUZZLES_IN_ALL,
    `this takes ${total} puzzles; the limit is ${MOST_PUZZLES_IN_ALL} in one document`,
  );
  const requests = sets.map(({ choice: { entry, overrides }, seed, levels }): SetRequest => ({
    kind: 'winning-move',
    entryId: entry.id,
    game: engineOf(entry),
    overrides,
    seed,
    levels,
  }));
  return findSets(requests, {
    ...options,
    pool: host.pool,
    onFound: host.progress('puzzles', total),
  });
}

/** The documents of puzzles that are already proved. The key is never a booklet. */
export function puzzlePrintout(
  host: Host,
  puzzles: readonly Puzzle[],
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
