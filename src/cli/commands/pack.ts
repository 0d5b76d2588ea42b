import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { findName, requireName } from '../../base/names.ts';
import { readTemplate } from '../../catalogue/template.ts';
import { YamlFile } from '../../catalogue/yaml-file.ts';
import type { Source } from '../../catalogue/yaml-file.ts';
import { builtInTemplate, templateNames } from '../../node/assets.ts';
import { readSource } from '../../node/files.ts';
import { layOutPack } from '../../pages/pack.ts';
import { puzzlesOf, reportPuzzle } from '../../reports/puzzles.ts';
import type { Action } from '../commands.ts';
import { openPress, outputPath, tellSeed, writePdfs } from '../printing.ts';

export const pack: Action = async (job, [name = 'road-trip']) => {
  const { catalogue, seed, flags } = job;
  const source = templateSource(name);
  const template = readTemplate(catalogue, new YamlFile(source));
  const choices = job.choose(template.games);
  const path = outputPath(job, name === '-' ? 'pack' : parse(source.name).name);
  const made = layOutPack(await openPress(job, seed), {
    template,
    choices,
    maxPages: flags.maxPages,
    puzzlesFor: (choice) =>
      job.canHavePuzzles(choice)
        ? puzzlesOf(choice, { ...template.puzzles, seed, maxNodes: flags.maxNodes })
        : [],
  });
  const leftOut = choices.slice(made.choices.length).map(({ entry }) => entry.title);
  if (leftOut.length > 0)
    job.tell(`To keep within ${flags.maxPages} pages, left out: ${leftOut.join(', ')}.`);
  if (path) await writePdfs(job, path, made.document);
  job.report(() => made.puzzles.map((puzzle) => reportPuzzle(catalogue, puzzle)));
  tellSeed(job);
};

function templateSource(name: string): Source {
  const names = templateNames();
  const isFile =
    !findName(name, names) && (name === '-' || /[./\\]/.test(name) || existsSync(name));
  return isFile ? readSource(name) : builtInTemplate(requireName('template', name, names));
}
