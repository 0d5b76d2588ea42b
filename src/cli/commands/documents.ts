import { counted } from '../../base/names.ts';
import { puzzlesJob } from '../../jobs/puzzles.ts';
import { boardJob, sheetJob } from '../../jobs/sheet.ts';
import { templateJob } from '../../jobs/template.ts';
import { worksheetJob } from '../../jobs/worksheet/worksheet.ts';
import { readRosterFile } from '../../node/reading.ts';
import { renderSvg } from '../../render/svg.ts';
import type { Action } from '../commands.ts';
import { templateNamed } from '../inputs.ts';
import { deliver, outputPath, print, writeFiles } from '../printing.ts';

export const pack: Action = async (host, [name = 'road-trip']) =>
  deliver(host, await templateJob(host, templateNamed(host.catalogue, name), host.settings));

export const worksheet: Action = async (host, games) => {
  const { template: name = 'classroom', roster } = host.flags;
  const template = templateNamed(host.catalogue, name);
  const source = roster === undefined ? undefined : await readRosterFile(roster);
  await deliver(host, await worksheetJob(host, template, host.settings, games, source));
};

export const puzzles: Action = async (host, names) =>
  deliver(host, await puzzlesJob(host, names, host.settings));

export const sheet: Action = async (host, names) =>
  deliver(host, await sheetJob(host, names, host.settings));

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
