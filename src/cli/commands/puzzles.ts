import { puzzlesJob } from '../../jobs/puzzles.ts';
import type { Action } from '../commands.ts';
import { deliver } from '../printing.ts';

export const puzzles: Action = async (host, names) =>
  deliver(host, await puzzlesJob(host, names, host.settings));
