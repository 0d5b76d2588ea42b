import { defineConfig } from 'vite';
import { contentPolicy, dataModule, licenses } from './scripts/web-plugins.ts';
import { storeCatalogue } from './src/catalogue/stored.ts';
import { builtInCatalogue } from './src/node/catalogue.ts';
import { builtInFonts } from './src/node/fonts.ts';
import { builtInTemplate, languages, templateNames } from './src/node/package-files.ts';
import { BUILT_PAGE, CONTENT_POLICY } from './src/node/server.ts';
import { gameCards } from './src/web/menu.ts';

const byName = <T>(names: readonly string[], valueOf: (name: string) => T): Record<string, T> =>
  Object.fromEntries(names.map((name) => [name, valueOf(name)]));

const menu = dataModule('virtual:menu', async () => ({
  GAME_CARDS: gameCards(builtInCatalogue(), await builtInFonts()),
  LANGUAGES: languages(),
}));

const packageFiles = dataModule('virtual:package-files', () => ({
  CATALOGUES: byName(languages(), (language) => storeCatalogue(builtInCatalogue(language))),
  TEMPLATES: byName(templateNames(), builtInTemplate),
}));

const notices = licenses('licenses.txt');

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [menu, packageFiles, contentPolicy(CONTENT_POLICY), notices.collect, notices.write],
  worker: {
    format: 'es',
    plugins: () => [packageFiles, notices.collect],
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  build: {
    outDir: BUILT_PAGE,
    emptyOutDir: true,
    // The policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
    // Drawing the cards is most of the build, and is meant to be.
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
