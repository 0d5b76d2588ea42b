import { demand } from '../../base/errors.ts';
import { readSource } from '../../node/files.ts';
import { orderWorksheets } from '../../orders/worksheet.ts';
import type { Action } from '../commands.ts';
import { deliver } from '../printing.ts';

export const worksheet: Action = async (job, games) => {
  const { template: name = 'classroom', roster } = job.flags;
  const template = job.template(name);
  demand(
    template.kind === 'worksheet',
    `--template ${name}: it needs "kind: worksheet"; "paper-games pack" prints a ${template.kind}`,
  );
  const source = roster === undefined ? undefined : readSource(roster);
  await deliver(job, await orderWorksheets(job, template, { ...job.settings, games }, source));
};
