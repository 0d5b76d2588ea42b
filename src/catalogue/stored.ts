import { FAMILIES } from '../games/blank.ts';
import { GAMES } from '../games/registry.ts';
import type { Catalogue, Entry } from './entry.ts';

/** A catalogue that has been read and checked, as plain data. An engine goes by its name. */
export interface StoredCatalogue extends Omit<Catalogue, 'entries'> {
  readonly entries: readonly (Omit<Entry, 'source'> & { readonly source: string })[];
}

const SOURCES = new Map<string, Entry['source']>([
  ...GAMES.map((game) => [game.id, game] as const),
  ...Object.entries(FAMILIES),
]);

export function storeCatalogue(catalogue: Catalogue): StoredCatalogue {
  const names = new Map([...SOURCES].map(([name, source]) => [source, name]));
  const entries = catalogue.entries.map((entry) => ({
    ...entry,
    source: names.get(entry.source) ?? '',
  }));
  return { ...catalogue, entries };
}

export function restoreCatalogue({ entries, ...rest }: StoredCatalogue): Catalogue {
  return {
    ...rest,
    entries: entries.map((entry) => ({ ...entry, source: SOURCES.get(entry.source) }) as Entry),
  };
}
