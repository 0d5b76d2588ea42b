import { within } from '../../base/errors.ts';
import { requireName } from '../../base/names.ts';
import { isAll } from '../../catalogue/choices.ts';
import { keyDocument, puzzleDocument } from '../../pages/documents.ts';
import { DIFFICULTIES } from '../../puzzles/finder.ts';
import { puzzlesOf, reportPuzzle } from '../../reports/puzzles.ts';
import type { Action } from '../commands.ts';
import { openPress, outputPath, stemFor, tellSeed, writePdfs } from '../printing.ts';

export const puzzles: Action = async (job, names) => {
  const { seed, flags } = job;
  const { count = 6, maxNodes } = flags;
  const difficulty = within('--difficulty', () =>
    requireName('level', flags.difficulty ?? 'mixed', DIFFICULTIES),
  );
  const choices = job.games(names);
  const path = outputPath(job, `${stemFor(choices)}-puzzles`);
  const press = path ? await openPress(job, seed) : undefined;
  const found = choices
    .filter((choice) => !names.some(isAll) || job.canHavePuzzles(choice))
    .flatMap((choice) => puzzlesOf(choice, { seed, count, difficulty, maxNodes }));
  if (path && press)
    await writePdfs(job, path, puzzleDocument(press, found), keyDocument(press, found));
  job.report(() => found.map((puzzle) => reportPuzzle(job.catalogue, puzzle)));
  tellSeed(job);
};
