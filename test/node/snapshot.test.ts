import { expect, it } from 'vitest';
import { builtInCatalogue } from '../../src/node/catalogue.ts';
import { languages } from '../../src/node/package-files.ts';
import { catalogueOf, snapshotOf } from '../../src/node/snapshot.ts';

it.each(languages())('stores the catalogue in %s whole, and knows when it is stale', (language) => {
  const catalogue = builtInCatalogue(language);
  const stored = JSON.parse(JSON.stringify(snapshotOf(catalogue, language)));
  expect(catalogueOf(stored, language)).toEqual(catalogue);
  expect(catalogueOf({ ...stored, digest: 'older' }, language)).toBeUndefined();
});
