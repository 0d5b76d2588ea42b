import { readTemplate } from '../../src/catalogue/template.ts';
import { YamlFile } from '../../src/catalogue/yaml-file.ts';
import { UserError } from '../../src/base/errors.ts';
import { builtInTemplate, templateNames } from '../../src/node/package-files.ts';
import { readSettings } from '../../src/orders/settings.ts';
import type { TypedSettings } from '../../src/orders/settings.ts';
import { orderTemplate } from '../../src/orders/template.ts';
import type { Workshop } from '../../src/orders/workshop.ts';
import { paperNamed } from '../../src/pages/layout/paper.ts';
import { runTask } from '../../src/puzzles/crew.ts';
import type { Crew, TaskResult } from '../../src/puzzles/crew.ts';
import { catalogue } from './games.ts';
import { fonts } from './measure.ts';

const done = new Map<string, TaskResult>();

/** Copies data as a thread would, and remembers each attempt, so that tests with one seed pay for their puzzles once. */
const crew: Crew = {
  size: 1,
  startingCost: 0,
  async dismiss() {},
  async run(task) {
    const name = JSON.stringify(task);
    const result = done.get(name) ?? structuredClone(runTask(structuredClone(task)));
    done.set(name, result);
    return result;
  },
};

export function workshop(changes: Partial<Workshop> = {}, files: Record<string, string> = {}) {
  const notes: string[] = [];
  const shop: Workshop = {
    catalogue,
    crew,
    usualPaper: () => paperNamed('letter'),
    typeface: async () => fonts,
    tell: (note) => notes.push(note),
    progress: () => () => {},
    open(name) {
      if (!(name in files)) throw new UserError(`cannot read ${name}`);
      return { name, text: files[name] };
    },
    ...changes,
  };
  return { shop, notes };
}

/** A built-in template by its name, or one from its text. */
export function templateOf(text: string, from = catalogue) {
  const source = templateNames().includes(text)
    ? builtInTemplate(text)
    : { name: 'mine.yaml', text };
  return readTemplate(from, new YamlFile(source));
}

export async function printed(
  template: string,
  settings: TypedSettings = {},
  files: Record<string, string> = {},
  changes: Partial<Workshop> = {},
) {
  const { shop, notes } = workshop(changes, files);
  const printout = await orderTemplate(
    shop,
    templateOf(template, shop.catalogue),
    readSettings({ seed: 'test', ...settings }),
  );
  const { main, key } = await printout.documents();
  const data = printout.data() as {
    code: string;
    difficulty: string;
    player?: string;
    position: { game: string };
  }[];
  return { printout, data, notes, pages: main.pages.map((page) => ({ ...page })), main, key };
}
