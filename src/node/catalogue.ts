import { memoize } from '../base/lists.ts';
import { readBuiltInCatalogue } from '../catalogue/catalogue.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import { languageNamed, sourcesIn } from './package-files.ts';

const catalogueIn = memoize((language: string) =>
  readBuiltInCatalogue(sourcesIn(language), { thorough: false }),
);

/** Its examples are not replayed here: `validate` and the tests do that. */
export const builtInCatalogue = (language?: string): Catalogue =>
  catalogueIn(languageNamed(language));
