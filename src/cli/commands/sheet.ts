import { sheetJob } from '../../jobs/sheet.ts';
import type { Action } from '../commands.ts';
import { deliver } from '../printing.ts';

export const sheet: Action = async (host, names) =>
  deliver(host, await sheetJob(host, names, host.settings));
