import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { memoize } from '../base/lists.ts';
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

export const catalogueSources = (): Source[] => [
  asset(`templates/${WORDS}.yaml`),
  asset('games.yaml'),
  asset('lessons.yaml'),
];

/** Its examples are not replayed here: `validate` and the tests do that. */
export const builtInCatalogue = memoize<void, Catalogue>(() =>
  readBuiltInCatalogue(catalogueSources(), { thorough: false }),
);

export function templateNames(): string[] {
  return readdirSync(new URL('templates/', ROOT))
    .flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? [])
    .filter((name) => name !== WORDS);
}

export const builtInTemplate = (name: string): Source => asset(`templates/${name}.yaml`);

/** What `init` copies out, under the same names. */
export function editableAssets(): Source[] {
  const schemas = readdirSync(new URL('schemas/', ROOT)).map((name) => asset(`schemas/${name}`));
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
