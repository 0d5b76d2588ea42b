import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { Catalogue, Entry } from '../catalogue/entry.ts';
import { FAMILIES } from '../games/blank.ts';
import { GAMES } from '../games/registry.ts';
import { languageNamed, sourcesIn } from './package-files.ts';

// Parsing and checking the YAML takes longer than all else that a quick command does, so the
// build stores each language's catalogue as JSON.

interface Snapshot extends Omit<Catalogue, 'entries'> {
  /** Of the YAML that it was made from. */
  readonly digest: string;
  readonly entries: readonly (Omit<Entry, 'source'> & { readonly source: string })[];
}

const SOURCES = new Map<string, Entry['source']>([
  ...GAMES.map((game) => [game.id, game] as const),
  ...Object.entries(FAMILIES),
]);

const digestOf = (language: string): string =>
  createHash('sha1')
    .update(
      sourcesIn(language)
        .map(({ text }) => text)
        .join('\0'),
    )
    .digest('hex');

export function snapshotOf(catalogue: Catalogue, language: string): Snapshot {
  const names = new Map([...SOURCES].map(([name, source]) => [source, name]));
  const entries = catalogue.entries.map((entry) => ({
    ...entry,
    source: names.get(entry.source) ?? '',
  }));
  return { ...catalogue, entries, digest: digestOf(language) };
}

/** Undefined if the YAML was edited after the snapshot was made. */
export function catalogueOf(
  { digest, entries, ...rest }: Snapshot,
  language: string,
): Catalogue | undefined {
  if (digest !== digestOf(language)) return undefined;
  return {
    ...rest,
    entries: entries.map((entry) => ({ ...entry, source: SOURCES.get(entry.source) }) as Entry),
  };
}

/** The built-in catalogue: from its snapshot if that is current, and otherwise from the YAML. */
export async function loadCatalogue(typed?: string): Promise<Catalogue> {
  const language = languageNamed(typed);
  const file = new URL(`../catalogues/${language}.json`, import.meta.url);
  const stored =
    existsSync(file) && catalogueOf(JSON.parse(readFileSync(file, 'utf8')) as Snapshot, language);
  return stored || (await import('./catalogue.ts')).builtInCatalogue(language);
}
