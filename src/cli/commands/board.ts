import { demand } from '../../base/errors.ts';
import { boardDocument, boardScene, sheetBoards } from '../../pages/documents.ts';
import { renderSvg } from '../../render/svg.ts';
import { reportBoard } from '../../reports/boards.ts';
import type { Action } from '../commands.ts';
import { openPress, outputPath, tellSeed, writeFiles, writePdfs } from '../printing.ts';
import { counted } from '../terminal.ts';

export const board: Action = async (job, names) => {
  const [choice, ...others] = job.games(names);
  demand(
    others.length === 0,
    'board draws one game at a time; "paper-games sheet all" prints them all',
  );
  const path = outputPath(job, `${choice.entry.id}-board`, ['.svg', '.pdf']);
  const press = await openPress(job, job.seed);
  const boards = sheetBoards(press, choice, job.flags.count ?? 1);
  if (path?.toLowerCase().endsWith('.svg')) {
    const content = renderSvg(
      boardScene(press, choice, boards),
      choice.entry.title,
      press.type.typeface,
    );
    writeFiles(job, [{ path, content, about: counted(boards.length, 'board') }]);
  } else if (path) {
    await writePdfs(job, path, boardDocument(press, choice, boards));
  }
  job.report(() => boards.map((each) => reportBoard(choice, each)));
  tellSeed(job);
};
