import { orderSheets } from '../../orders/sheet.ts';
import type { Action } from '../commands.ts';
import { deliver } from '../printing.ts';

export const sheet: Action = async (job, names) =>
  deliver(job, await orderSheets(job, names, job.settings));
