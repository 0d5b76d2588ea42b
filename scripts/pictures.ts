// Redraws the README's picture from real pages: npm run pictures (needs poppler's pdftoppm).
import { execFileSync } from 'node:child_process';
import { applySettings } from '../src/catalogue/choices.ts';
import { readTemplate } from '../src/catalogue/template.ts';
import { YamlFile } from '../src/catalogue/yaml-file.ts';
import { builtInCatalogue, builtInFonts, builtInTemplate } from '../src/node/assets.ts';
import { layOutPack } from '../src/pages/pack.ts';
import { paperNamed } from '../src/pages/paper.ts';
import { Press } from '../src/pages/press.ts';
import { renderPdf } from '../src/render/pdf.ts';
import { puzzlesOf } from '../src/reports/puzzles.ts';
import { rectangle } from '../src/scene/shapes.ts';
import { translate } from '../src/scene/transform.ts';

const SEED = 'maple-otter';
const SHOWN = ['Road Trip Games', 'Stained Glass', 'Dots and Boxes puzzles', 'Answers'];
const GAP = 5;

const catalogue = builtInCatalogue();
const fonts = await builtInFonts();
const paper = paperNamed('letter');
const template = readTemplate(catalogue, new YamlFile(builtInTemplate('road-trip')));
const { document } = layOutPack(new Press({ catalogue, typeface: fonts, paper, seed: SEED }), {
  template,
  choices: applySettings(catalogue, template.games, []),
  puzzlesFor: (choice) => puzzlesOf(choice, { ...template.puzzles, seed: SEED }),
});

const edge = rectangle({ x: 0, y: 0, ...paper }, { stroke: { width: 1.5 } });
const nodes = document.pages
  .filter(({ bookmarks }) => SHOWN.includes(bookmarks?.[0] ?? ''))
  .flatMap((page, index) =>
    translate([edge, ...page.nodes], [GAP + index * (paper.width + GAP), GAP]),
  );
const strip = {
  width: GAP + SHOWN.length * (paper.width + GAP),
  height: paper.height + 2 * GAP,
  nodes,
};
execFileSync('pdftoppm', ['-r', '56', '-gray', '-png', '-singlefile', '-', 'docs/pages'], {
  input: await renderPdf({ ...document, pages: [strip] }, fonts),
});
