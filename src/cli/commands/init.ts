import { join } from 'node:path';
import { editableAssets } from '../../node/package-files.ts';
import { exists } from '../../node/reading.ts';
import type { Action } from '../commands.ts';
import { writeFiles } from '../printing.ts';

export const init: Action = (host, [folder = '.']) => {
  const files = editableAssets(host.flags.lang).map(({ name, text }) => {
    const path = join(folder, name);
    return { path, content: text, isWritten: !exists(path) };
  });
  writeFiles(
    host,
    files.filter(({ isWritten }) => isWritten),
  );
  for (const { path, isWritten } of files) {
    host.tell(isWritten ? `Wrote ${path}.` : `Kept ${path}, which is already there.`);
  }
  host.report(() => files.map(({ path, isWritten }) => ({ file: path, written: isWritten })));
  const { lang } = host.flags;
  const words = files.findLast(({ path }) => path.endsWith('games.yaml'))?.path;
  const flags = [...(lang ? ['--lang', lang] : []), '--catalogue', words].join(' ');
  host.tell(
    `Edit them, and then: paper-games pack ${join(folder, 'templates', 'road-trip.yaml')} ${flags}`,
  );
};
