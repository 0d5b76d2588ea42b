import regularFont from '@expo-google-fonts/andika/Andika_400Regular.ttf?url';
import boldFont from '@expo-google-fonts/andika/Andika_700Bold.ttf?url';
import { CATALOGUES } from 'virtual:package-files';
import { demand } from '../../base/errors.ts';
import { memoize } from '../../base/lists.ts';
import { requireLanguage } from '../../base/names.ts';
import type { Catalogue } from '../../catalogue/entry.ts';
import { restoreCatalogue } from '../../catalogue/stored.ts';
import { Fonts } from '../../render/fonts.ts';

// What src/node reads from the disk, as the build bundles it.

const LANGUAGES = Object.keys(CATALOGUES);

const catalogueIn = memoize((language: string) => restoreCatalogue(CATALOGUES[language]));

export const bundledCatalogue = (typed?: string): Catalogue =>
  catalogueIn(requireLanguage(typed, LANGUAGES));

let fonts: Fonts | undefined;

/** A failure is not remembered, so that trying again can work. */
export async function bundledFonts(): Promise<Fonts> {
  fonts ??= Fonts.of(...(await Promise.all([bytesAt(regularFont), bytesAt(boldFont)])));
  return fonts;
}

async function bytesAt(url: string): Promise<Uint8Array> {
  const response = await fetch(new URL(url, import.meta.url)).catch(() => undefined);
  demand(response?.ok, 'the font did not load; check the connection');
  return new Uint8Array(await response.arrayBuffer());
}
