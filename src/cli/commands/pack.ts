import { orderTemplate } from '../../orders/template.ts';
import type { Action } from '../commands.ts';
import { templateNamed } from '../inputs.ts';
import { deliver } from '../printing.ts';

export const pack: Action = async (job, [name = 'road-trip']) =>
  deliver(job, await orderTemplate(job, templateNamed(job.catalogue, name), job.settings));
