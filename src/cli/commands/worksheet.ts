import { findEntries } from '../../catalogue/choices.ts';
import { worksheetJob } from '../../jobs/worksheet/worksheet.ts';
import { readSource } from '../../node/reading.ts';
import type { Action } from '../commands.ts';
import { templateNamed } from '../inputs.ts';
import { deliver } from '../printing.ts';

export const worksheet: Action = async (host, games) => {
  const { template: name = 'classroom', roster } = host.flags;
  // A wrong name is refused here, where the message need not blame a flag.
  findEntries(host.catalogue, games);
  const template = templateNamed(host.catalogue, name);
  const source = roster === undefined ? undefined : readSource(roster);
  await deliver(host, await worksheetJob(host, template, { ...host.settings, games }, source));
};
