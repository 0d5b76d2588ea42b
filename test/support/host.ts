import { UserError } from '../../src/base/errors.ts';
import { memoize } from '../../src/base/lists.ts';
import { asFlag, spelled } from '../../src/base/notice.ts';
import { readTemplate } from '../../src/catalogue/template.ts';
import { YamlFile } from '../../src/catalogue/yaml-file.ts';
import type { Host } from '../../src/jobs/host.ts';
import { readSettings, type TypedSettings } from '../../src/jobs/settings.ts';
import { templateJob } from '../../src/jobs/template.ts';
import { builtInTemplate, templateNames } from '../../src/node/package-files.ts';
import { paperNamed } from '../../src/pages/layout/paper.ts';
import { runAttempt, type WorkerPool } from '../../src/puzzles/search/workers.ts';
import { catalogue } from './games.ts';
import { fonts } from './measure.ts';

/** Copies data as a thread would, and remembers each attempt, so that tests with one seed pay for their puzzles once. */
const attemptOf = memoize((task: string) => structuredClone(runAttempt(JSON.parse(task))));

const pool: WorkerPool = {
  size: 1,
  startingCost: 0,
  async close() {},
  run: async (task) => attemptOf(JSON.stringify(task)),
};

export function testHost(changes: Partial<Host> = {}, files: Record<string, string> = {}) {
  const notes: string[] = [];
  const host: Host = {
    catalogue,
    pool,
    usualPaper: () => paperNamed('letter'),
    typeface: async () => fonts,
    tell: (note) => notes.push(spelled(note, asFlag)),
    progress: () => () => {},
    open(name) {
      if (!(name in files)) throw new UserError(`cannot read ${name}`);
      return { name, text: files[name] };
    },
    ...changes,
  };
  return { host, notes };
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
  changes: Partial<Host> = {},
) {
  const { host, notes } = testHost(changes, files);
  const printout = await templateJob(
    host,
    templateOf(template, host.catalogue),
    readSettings({ seed: 'test', ...settings }),
  );
  const { main, key } = await printout.documents();
  const data = printout.data() as {
    kind: string;
    code: string;
    difficulty: string;
    player?: string;
    position: { game: string };
  }[];
  return { printout, data, notes, pages: main.pages.map((page) => ({ ...page })), main, key };
}
