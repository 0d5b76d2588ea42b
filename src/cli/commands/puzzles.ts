import { orderPuzzles } from '../../orders/puzzles.ts';
import type { Action } from '../commands.ts';
import { deliver } from '../printing.ts';

export const puzzles: Action = async (job, names) =>
  deliver(job, await orderPuzzles(job, names, job.settings));
