import type { Template } from '../catalogue/template.ts';
import type { Host, Printout } from './host.ts';
import { idleSettingNotes } from './idle-settings.ts';
import { packJob } from './pack/pack.ts';
import { placematJob } from './placemat.ts';
import type { Settings } from './settings.ts';
import { worksheetJob } from './worksheet/worksheet.ts';

/** Whatever a template describes. */
export function templateJob(host: Host, template: Template, settings: Settings): Promise<Printout> {
  for (const note of idleSettingNotes(template, settings)) host.tell(note);
  const jobs = { pack: packJob, placemat: placematJob, worksheet: worksheetJob };
  return jobs[template.kind](host, template, settings);
}
