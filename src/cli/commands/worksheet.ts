import { findEntries } from '../../catalogue/choices.ts';
import { readSource } from '../../node/reading.ts';
import { orderWorksheets } from '../../orders/worksheet.ts';
import type { Action } from '../commands.ts';
import { templateNamed } from '../inputs.ts';
import { deliver } from '../printing.ts';

export const worksheet: Action = async (job, games) => {
  const { template: name = 'classroom', roster } = job.flags;
  // A wrong name is refused here, where the message need not blame a flag.
  findEntries(job.catalogue, games);
  const template = templateNamed(job.catalogue, name);
  const source = roster === undefined ? undefined : readSource(roster);
  await deliver(job, await orderWorksheets(job, template, { ...job.settings, games }, source));
};
