import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { within } from '../base/errors.ts';
import { memoize } from '../base/lists.ts';
import type { Notice } from '../base/notice.ts';
import type { Fonts } from '../render/fonts.ts';

/** Loaded on first use, because commands that print nothing should not wait for it. */
export const builtInFonts = memoize<void, Promise<Fonts>>(async () => {
  const { Fonts } = await import('../render/fonts.ts');
  const require = createRequire(import.meta.url);
  const read = (weight: string): Uint8Array =>
    readFileSync(require.resolve(`@expo-google-fonts/andika/Andika_${weight}.ttf`));
  return Fonts.of(read('400Regular'), read('700Bold'));
});

/** The built-in fonts, behind the user's own if there is one. `name` stands for that one in a message. */
export function fontsWith(name: Notice, read: () => Uint8Array | undefined): () => Promise<Fonts> {
  return memoize<void, Promise<Fonts>>(async () => {
    const [fonts, own] = [await builtInFonts(), read()];
    return own ? within(name, () => fonts.withOwn(own)) : fonts;
  });
}
