import { orderTemplate } from '../../orders/template.ts';
import type { Action } from '../commands.ts';
import { deliver } from '../printing.ts';

export const pack: Action = async (job, [name = 'road-trip']) =>
  deliver(job, await orderTemplate(job, job.template(name), job.settings));
