import { within } from '../../base/errors.ts';
import { findName } from '../../base/names.ts';
import { extendCatalogue, readBuiltInCatalogue } from '../../catalogue/catalogue.ts';
import type { Catalogue, Entry } from '../../catalogue/entry.ts';
import { readPositions } from '../../catalogue/positions.ts';
import type { Source } from '../../catalogue/source.ts';
import { readTemplate } from '../../catalogue/template.ts';
import { YamlFile } from '../../catalogue/yaml-file.ts';
import { readLeftOut } from '../../jobs/leave-out.ts';
import { pageContextFor, seedFor } from '../../jobs/page-setup.ts';
import {
  builtInTemplate,
  catalogueSources,
  languages,
  templateNames,
  translationSources,
} from '../../node/package-files.ts';
import { readSource } from '../../node/reading.ts';
import { GamePages } from '../../pages/game/game-pages.ts';
import type { Action } from '../commands.ts';
import type { CommandHost } from '../host.ts';

interface Checked {
  readonly file: string;
  readonly kind: 'catalogue' | 'template' | 'positions';
}

export const validate: Action = async (host, paths) => {
  const checked: Checked[] = [];
  if (paths.length === 0) {
    const names = [...(await checkBuiltIn(host)), ...(host.flags.catalogue ?? [])];
    checked.push(...names.map((file): Checked => ({ file, kind: 'catalogue' })));
  }
  for (const source of paths.length > 0
    ? paths.map(readSource)
    : templateNames().map(builtInTemplate)) {
    checked.push({ file: source.name, kind: await check(host, source) });
  }
  host.report(
    () => checked,
    () => checked.map(({ file, kind }) => `${file}: OK (${kind})`).join('\n'),
  );
};

/** Checks the catalogue in every language, and gives the names of its files. */
async function checkBuiltIn(host: CommandHost): Promise<string[]> {
  const sources = catalogueSources();
  const original = readBuiltInCatalogue(sources, { thorough: true });
  for (const language of languages()) {
    const translation = translationSources(language);
    // Read as a user's catalogue is, so that it can bring no phrase or placeholder of its own.
    const catalogue = translation.reduce(
      (base, source) => extendCatalogue(base, new YamlFile(source)),
      original,
    );
    await checkPages(host, catalogue, catalogue.entries, translation.at(0)?.name);
    sources.push(...translation);
  }
  return sources.map(({ name }) => name);
}

/** Tells the kind of a file by the keys that only that kind has. */
async function check(host: CommandHost, source: Source): Promise<Checked['kind']> {
  const file = new YamlFile(source);
  const keys = Object.keys(file.data ?? {});
  const hasAny = (...names: string[]): boolean => names.some((name) => findName(name, keys));
  if (Array.isArray(file.data) || hasAny('game', 'moves', 'diagram')) {
    readPositions(host.catalogue, file);
    return 'positions';
  }
  if (
    hasAny('sections', 'title', 'kind', 'chooseFrom') ||
    Object.values(file.data ?? {}).some(Array.isArray)
  ) {
    const template = readTemplate(host.catalogue, file);
    const context = await pageContextFor(host, host.settings, seedFor({}, template), template);
    readLeftOut(host, {}, template);
    for (const game of template.games)
      within(source.name, () => new GamePages(context, game).take());
    return 'template';
  }
  const catalogue = extendCatalogue(host.catalogue, file);
  const changed = catalogue.entries.filter((entry) => !host.catalogue.entries.includes(entry));
  await checkPages(host, catalogue, changed, source.name);
  return 'catalogue';
}

/** Only laying a page out shows that the font has its letters and that its board fits. */
async function checkPages(
  host: CommandHost,
  catalogue: Catalogue,
  entries: readonly Entry[],
  file = 'games.yaml',
): Promise<void> {
  const context = (await pageContextFor(host, host.settings, 'validate')).with({ catalogue });
  within(file, () =>
    entries.forEach((entry) => new GamePages(context, { entry, overrides: entry.options }).take()),
  );
}
