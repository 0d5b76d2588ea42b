import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { within } from '../base/errors.ts';
import { memoize } from '../base/lists.ts';
import { requireName } from '../base/names.ts';
import { readBuiltInCatalogue } from '../catalogue/catalogue.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import type { Source } from '../catalogue/yaml-file.ts';
import type { Fonts } from '../render/fonts.ts';

// The files that ship with the package.

const ROOT = new URL('../../', import.meta.url);
const WORDS = 'words';

function asset(name: string): Source {
  return { name, text: readFileSync(new URL(name, ROOT), 'utf8') };
}

/** The language of the catalogue itself. Each folder in languages/ is laid over it. */
const FIRST_LANGUAGE = 'en';

const namesIn = (folder: string): string[] => readdirSync(new URL(folder, ROOT)).toSorted();

export const languages = (): string[] => [FIRST_LANGUAGE, ...namesIn('languages/')];

/** One of `languages`, from a code such as "es" or "es-MX". */
export const languageNamed = (typed = FIRST_LANGUAGE): string =>
  within('--lang', () => requireName('language', typed.split(/[-_]/)[0], languages()));

export function catalogueSources(language = FIRST_LANGUAGE): Source[] {
  const folder = `languages/${language}/`;
  const translation =
    language === FIRST_LANGUAGE ? [] : namesIn(folder).map((name) => folder + name);
  return [`templates/${WORDS}.yaml`, 'games.yaml', 'lessons.yaml', ...translation].map(asset);
}

const catalogueIn = memoize((language: string) =>
  readBuiltInCatalogue(catalogueSources(language), { thorough: false }),
);

/** Its examples are not replayed here: `validate` and the tests do that. */
export const builtInCatalogue = (language?: string): Catalogue =>
  catalogueIn(languageNamed(language));

export function templateNames(): string[] {
  return namesIn('templates/')
    .flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? [])
    .filter((name) => name !== WORDS);
}

export const builtInTemplate = (name: string): Source => asset(`templates/${name}.yaml`);

/** What `init` copies out, under the same names. */
export function editableAssets(): Source[] {
  const schemas = namesIn('schemas/').map((name) => asset(`schemas/${name}`));
  return [...catalogueSources(), ...templateNames().map(builtInTemplate), ...schemas];
}

/** Loaded on first use, because commands that print nothing should not wait for it. */
export const builtInFonts = memoize<void, Promise<Fonts>>(async () => {
  const { Fonts } = await import('../render/fonts.ts');
  const require = createRequire(import.meta.url);
  const read = (weight: string): Uint8Array =>
    readFileSync(require.resolve(`@expo-google-fonts/andika/Andika_${weight}.ttf`));
  return Fonts.of(read('400Regular'), read('700Bold'));
});
