// Redraws the README's pictures from real pages: npm run pictures (needs poppler's pdftoppm).
import { execFileSync } from 'node:child_process';
import { readTemplate } from '../src/catalogue/template.ts';
import { YamlFile } from '../src/catalogue/yaml-file.ts';
import { readSettings, type TypedSettings } from '../src/jobs/settings.ts';
import { templateJob } from '../src/jobs/template.ts';
import { builtInCatalogue } from '../src/node/catalogue.ts';
import { builtInFonts } from '../src/node/fonts.ts';
import { nodeHost } from '../src/node/host.ts';
import { builtInTemplate } from '../src/node/package-files.ts';
import { renderPdf } from '../src/render/pdf.ts';
import type { Scene } from '../src/scene/scene.ts';
import { rectangle } from '../src/scene/shapes.ts';
import { translate } from '../src/scene/transform.ts';

const GAP = 5;
const ACROSS = 4;

async function pagesOf(name: string, typed: TypedSettings): Promise<Scene[]> {
  const host = nodeHost(builtInCatalogue());
  const template = readTemplate(host.catalogue, new YamlFile(builtInTemplate(name)));
  const settings = readSettings({ seed: 'maple-otter', paper: 'letter', ...typed });
  const { main, key } = await (await templateJob(host, template, settings)).documents();
  return [...main.pages, ...(key?.pages ?? [])];
}

const marked = (pages: readonly Scene[], ...titles: RegExp[]): Scene[] =>
  titles.flatMap((title) => pages.find(({ bookmarks }) => title.test(bookmarks?.[0] ?? '')) ?? []);

async function draw(name: string, pages: readonly Scene[]): Promise<void> {
  const [{ width, height, inColor }] = pages;
  const edge = rectangle({ x: 0, y: 0, width, height }, { stroke: { width: 1.5 } });
  const nodes = pages.flatMap((page, index) =>
    translate(
      [edge, ...page.nodes],
      [GAP + (index % ACROSS) * (width + GAP), GAP + Math.floor(index / ACROSS) * (height + GAP)],
    ),
  );
  const strip = {
    width: GAP + ACROSS * (width + GAP),
    height: GAP + Math.ceil(pages.length / ACROSS) * (height + GAP),
    nodes,
    inColor,
  };
  const input = await renderPdf(
    { title: name, language: 'en', pages: [strip] },
    await builtInFonts(),
  );
  const tones = inColor ? [] : ['-gray'];
  execFileSync('pdftoppm', ['-r', '56', ...tones, '-png', '-singlefile', '-', `docs/${name}`], {
    input,
  });
}

const trip = await pagesOf('road-trip', { players: 'Mia:6,Leo:10', title: 'To the lake' });
await draw('road-trip', [
  ...marked(trip, /lake/, /^Dots and Boxes$/, /warm-ups for Mia/, /, Mia!/),
  ...marked(trip, /, Leo!/, /^Leo, beat/, /puzzles for Leo/),
  ...trip.slice(-2, -1),
]);

const lesson = await pagesOf('classroom', { games: ['sim'], color: true });
await draw('classroom', [...lesson.slice(0, 3), ...(await pagesOf('placemat', { color: true }))]);
