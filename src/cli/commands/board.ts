import { counted } from '../../base/names.ts';
import { orderBoards } from '../../orders/sheet.ts';
import { renderSvg } from '../../render/svg.ts';
import type { Action } from '../commands.ts';
import { outputPath, print, writeFiles } from '../printing.ts';

export const board: Action = async (job, names) => {
  const boards = await orderBoards(job, names, job.settings);
  const path = outputPath(job, boards, '.svg');
  if (path?.toLowerCase().endsWith('.svg')) {
    const content = renderSvg(boards.diagram(), boards.title, await job.typeface());
    writeFiles(job, [{ path, content, about: counted(boards.count, 'board') }]);
  } else {
    await print(job, path, boards);
  }
  job.report(() => boards.data());
  job.tell(`Seed: ${boards.seed}`);
};
