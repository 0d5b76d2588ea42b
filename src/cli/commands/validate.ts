import { within } from '../../base/errors.ts';
import { findName } from '../../base/names.ts';
import { extendCatalogue, readBuiltInCatalogue } from '../../catalogue/catalogue.ts';
import type { Catalogue, Entry } from '../../catalogue/entry.ts';
import { readPositions } from '../../catalogue/positions.ts';
import { readTemplate } from '../../catalogue/template.ts';
import { YamlFile } from '../../catalogue/yaml-file.ts';
import type { Source } from '../../catalogue/yaml-file.ts';
import { builtInTemplate, catalogueSources, templateNames } from '../../node/assets.ts';
import { readSource } from '../../node/files.ts';
import { gamePages } from '../../pages/game-pages.ts';
import type { Action } from '../commands.ts';
import type { Job } from '../job.ts';
import { openPress } from '../printing.ts';

interface Checked {
  readonly file: string;
  readonly kind: 'catalogue' | 'template' | 'positions';
}

export const validate: Action = async (job, paths) => {
  const checked: Checked[] = [];
  if (paths.length === 0) {
    const sources = catalogueSources();
    await checkPages(job, job.catalogue, readBuiltInCatalogue(sources, { thorough: true }).entries);
    const names = [
      ...sources.map(({ name }) => name),
      ...(job.flags.catalogue ? [job.flags.catalogue] : []),
    ];
    checked.push(...names.map((file): Checked => ({ file, kind: 'catalogue' })));
  }
  for (const source of paths.length > 0
    ? paths.map(readSource)
    : templateNames().map(builtInTemplate)) {
    checked.push({ file: source.name, kind: await check(job, source) });
  }
  job.report(
    () => checked,
    () => checked.map(({ file, kind }) => `${file}: OK (${kind})`).join('\n'),
  );
};

/** Tells the kind of a file by the keys that only that kind has. */
async function check(job: Job, source: Source): Promise<Checked['kind']> {
  const file = new YamlFile(source);
  const keys = Object.keys(file.data ?? {});
  const hasAny = (...names: string[]): boolean => names.some((name) => findName(name, keys));
  if (Array.isArray(file.data) || hasAny('game', 'moves', 'diagram')) {
    readPositions(job.catalogue, file);
    return 'positions';
  }
  if (hasAny('sections', 'title')) {
    readTemplate(job.catalogue, file);
    return 'template';
  }
  const catalogue = extendCatalogue(job.catalogue, file);
  const changed = catalogue.entries.filter((entry) => !job.catalogue.entries.includes(entry));
  await checkPages(job, catalogue, changed, source.name);
  return 'catalogue';
}

/** Only laying a page out shows that the font has its letters and that its board fits. */
async function checkPages(
  job: Job,
  catalogue: Catalogue,
  entries: readonly Entry[],
  file = 'games.yaml',
): Promise<void> {
  const press = await openPress({ catalogue, flags: job.flags }, 'validate');
  within(file, () =>
    entries.forEach((entry) => gamePages(press, { entry, chosen: entry.options }, {})),
  );
}
