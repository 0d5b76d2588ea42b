import { sheetDocument } from '../../pages/documents.ts';
import { gamePages } from '../../pages/game-pages.ts';
import { reportBoard } from '../../reports/boards.ts';
import type { Action } from '../commands.ts';
import { openPress, outputPath, stemFor, tellSeed, writePdfs } from '../printing.ts';

export const sheet: Action = async (job, names) => {
  const choices = job.games(names);
  const path = outputPath(job, stemFor(choices));
  const press = await openPress(job, job.seed);
  const { pages = 1 } = job.flags;
  if (path) await writePdfs(job, path, sheetDocument(press, choices, pages));
  job.report(() =>
    choices.flatMap((choice) =>
      gamePages(press, choice, { pages }).boards.map((each) => reportBoard(choice, each)),
    ),
  );
  tellSeed(job);
};
