import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { Catalogue } from '../catalogue/entry.ts';
import { restoreCatalogue, storeCatalogue, type StoredCatalogue } from '../catalogue/stored.ts';
import { languageNamed, sourcesIn } from './package-files.ts';

// Parsing and checking the YAML takes longer than all else that a quick command does, so the
// build stores each language's catalogue as JSON.

interface Snapshot extends StoredCatalogue {
  /** Of the YAML that it was made from. */
  readonly digest: string;
}

const digestOf = (language: string): string =>
  createHash('sha1')
    .update(
      sourcesIn(language)
        .map(({ text }) => text)
        .join('\0'),
    )
    .digest('hex');

export function snapshotOf(catalogue: Catalogue, language: string): Snapshot {
  return { ...storeCatalogue(catalogue), digest: digestOf(language) };
}

/** Undefined if the YAML was edited after the snapshot was made. */
export function catalogueOf(
  { digest, ...stored }: Snapshot,
  language: string,
): Catalogue | undefined {
  return digest === digestOf(language) ? restoreCatalogue(stored) : undefined;
}

/** The built-in catalogue: from its snapshot if that is current, and otherwise from the YAML. */
export async function loadCatalogue(typed?: string): Promise<Catalogue> {
  const language = languageNamed(typed);
  const file = new URL(`../catalogues/${language}.json`, import.meta.url);
  const stored =
    existsSync(file) && catalogueOf(JSON.parse(readFileSync(file, 'utf8')) as Snapshot, language);
  return stored || (await import('./catalogue.ts')).builtInCatalogue(language);
}
