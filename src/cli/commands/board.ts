import { counted } from '../../base/names.ts';
import { boardJob } from '../../jobs/sheet.ts';
import { renderSvg } from '../../render/svg.ts';
import type { Action } from '../commands.ts';
import { outputPath, print, writeFiles } from '../printing.ts';

export const board: Action = async (host, names) => {
  const boards = await boardJob(host, names, host.settings);
  const path = outputPath(host, boards, '.svg');
  if (path?.toLowerCase().endsWith('.svg')) {
    const content = renderSvg(boards.diagram(), boards.title, await host.typeface());
    writeFiles(host, [{ path, content, about: counted(boards.count, 'board') }]);
  } else {
    await print(host, path, boards);
  }
  host.report(() => boards.data());
  host.tell(`Seed: ${boards.seed}`);
};
