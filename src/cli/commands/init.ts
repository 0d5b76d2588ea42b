import { join } from 'node:path';
import { editableAssets } from '../../node/package-files.ts';
import { exists } from '../../node/reading.ts';
import type { Action } from '../commands.ts';
import { writeFiles } from '../printing.ts';

export const init: Action = (job, [folder = '.']) => {
  const files = editableAssets(job.flags.lang).map(({ name, text }) => {
    const path = join(folder, name);
    return { path, content: text, isWritten: !exists(path) };
  });
  writeFiles(
    job,
    files.filter(({ isWritten }) => isWritten),
  );
  for (const { path, isWritten } of files) {
    job.tell(isWritten ? `Wrote ${path}.` : `Kept ${path}, which is already there.`);
  }
  job.report(() => files.map(({ path, isWritten }) => ({ file: path, written: isWritten })));
  const { lang } = job.flags;
  const words = files.findLast(({ path }) => path.endsWith('games.yaml'))?.path;
  const flags = [...(lang ? ['--lang', lang] : []), '--catalogue', words].join(' ');
  job.tell(
    `Edit them, and then: paper-games pack ${join(folder, 'templates', 'road-trip.yaml')} ${flags}`,
  );
};
