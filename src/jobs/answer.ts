import { keyDocument } from '../pages/documents.ts';
import { splitCodes } from '../puzzles/code-text.ts';
import { puzzleOfCode } from '../puzzles/proving.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { reportPuzzle } from '../reports/puzzles.ts';
import type { AnyPuzzleReport } from '../reports/shapes.ts';
import type { Host, Printout } from './host.ts';
import { pageContextFor } from './page-setup.ts';
import { puzzlePrintout } from './puzzles.ts';
import type { Settings } from './settings.ts';

/** The puzzles that printed codes name, proved again, and their key. */
export function answerJob(
  host: Host,
  typed: readonly string[],
  settings: Settings,
): Omit<Printout<AnyPuzzleReport>, 'stem' | 'seed'> & { readonly puzzles: readonly Puzzle[] } {
  const puzzles = splitCodes(typed).map((code) => puzzleOfCode(code, settings.maxNodes));
  return {
    ...puzzlePrintout(host, puzzles, settings),
    puzzles,
    data: () => puzzles.map((puzzle) => reportPuzzle(host.catalogue, puzzle)),
    documents: async () => ({ main: keyDocument(await pageContextFor(host, settings), puzzles) }),
  };
}
