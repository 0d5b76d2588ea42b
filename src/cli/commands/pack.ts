import { templateJob } from '../../jobs/template.ts';
import type { Action } from '../commands.ts';
import { templateNamed } from '../inputs.ts';
import { deliver } from '../printing.ts';

export const pack: Action = async (host, [name = 'road-trip']) =>
  deliver(host, await templateJob(host, templateNamed(host.catalogue, name), host.settings));
