import { within } from '../../base/errors.ts';
import { findName } from '../../base/names.ts';
import { extendCatalogue, readBuiltInCatalogue } from '../../catalogue/catalogue.ts';
import type { Catalogue, Entry } from '../../catalogue/entry.ts';
import { readPositions } from '../../catalogue/positions.ts';
import type { Source } from '../../catalogue/source.ts';
import { readTemplate } from '../../catalogue/template.ts';
import { YamlFile } from '../../catalogue/yaml-file.ts';
import {
  builtInTemplate,
  catalogueSources,
  languages,
  templateNames,
  translationSources,
} from '../../node/package-files.ts';
import { readSource } from '../../node/reading.ts';
import { readLeftOut } from '../../orders/leave-out.ts';
import { openPress, seedFor } from '../../orders/opening.ts';
import { GamePages } from '../../pages/game/game-pages.ts';
import type { Action } from '../commands.ts';
import type { Job } from '../job.ts';

interface Checked {
  readonly file: string;
  readonly kind: 'catalogue' | 'template' | 'positions';
}

export const validate: Action = async (job, paths) => {
  const checked: Checked[] = [];
  if (paths.length === 0) {
    const names = [...(await checkBuiltIn(job)), ...(job.flags.catalogue ?? [])];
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

/** Checks the catalogue in every language, and gives the names of its files. */
async function checkBuiltIn(job: Job): Promise<string[]> {
  const sources = catalogueSources();
  const original = readBuiltInCatalogue(sources, { thorough: true });
  for (const language of languages()) {
    const translation = translationSources(language);
    // Read as a user's catalogue is, so that it can bring no phrase or placeholder of its own.
    const catalogue = translation.reduce(
      (base, source) => extendCatalogue(base, new YamlFile(source)),
      original,
    );
    await checkPages(job, catalogue, catalogue.entries, translation.at(0)?.name);
    sources.push(...translation);
  }
  return sources.map(({ name }) => name);
}

/** Tells the kind of a file by the keys that only that kind has. */
async function check(job: Job, source: Source): Promise<Checked['kind']> {
  const file = new YamlFile(source);
  const keys = Object.keys(file.data ?? {});
  const hasAny = (...names: string[]): boolean => names.some((name) => findName(name, keys));
  if (Array.isArray(file.data) || hasAny('game', 'moves', 'diagram')) {
    readPositions(job.catalogue, file);
    return 'positions';
  }
  if (
    hasAny('sections', 'title', 'kind', 'chooseFrom') ||
    Object.values(file.data ?? {}).some(Array.isArray)
  ) {
    const template = readTemplate(job.catalogue, file);
    const press = await openPress(job, job.settings, seedFor({}, template), template);
    readLeftOut(job, {}, template);
    for (const game of template.games) within(source.name, () => new GamePages(press, game).take());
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
  const press = (await openPress(job, job.settings, 'validate')).with({ catalogue });
  within(file, () =>
    entries.forEach((entry) => new GamePages(press, { entry, chosen: entry.options }).take()),
  );
}
