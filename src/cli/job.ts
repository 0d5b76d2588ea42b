import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { demand, within } from '../base/errors.ts';
import { memoize } from '../base/lists.ts';
import { findName, requireName } from '../base/names.ts';
import { extendCatalogue } from '../catalogue/catalogue.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import { readPositions } from '../catalogue/positions.ts';
import type { NamedPosition } from '../catalogue/positions.ts';
import { readTemplate } from '../catalogue/template.ts';
import type { Template } from '../catalogue/template.ts';
import { YamlFile } from '../catalogue/yaml-file.ts';
import type { Source } from '../catalogue/yaml-file.ts';
import { builtInFonts, builtInTemplate, templateNames } from '../node/assets.ts';
import { readBytes, readSource } from '../node/files.ts';
import { withCrew } from '../node/pool.ts';
import { quietWorkshop } from '../node/workshop.ts';
import { readSettings } from '../orders/settings.ts';
import type { Settings } from '../orders/settings.ts';
import type { Workshop } from '../orders/workshop.ts';
import type { Paper } from '../pages/layout/paper.ts';
import type { Crew } from '../puzzles/crew.ts';
import type { Fonts } from '../render/fonts.ts';
import type { Flags } from './flags.ts';
import { harmless } from './terminal.ts';
import type { Terminal } from './terminal.ts';

export async function runJob(
  flags: Flags,
  extensions: readonly string[] = ['.pdf'],
  terminal: Terminal,
  action: (job: Job) => void | Promise<void>,
): Promise<void> {
  const settings = readSettings(flags);
  demand(
    flags.out === undefined || extensions.includes(extname(flags.out).toLowerCase()),
    `--out ${flags.out}: the file's name must end in ${extensions.join(' or ')}`,
  );
  await withCrew(settings.jobs, async (crew) => action(new Job(flags, settings, terminal, crew)));
}

/** One run of one command: its settings, its catalogue and its terminal. */
export class Job implements Workshop {
  readonly catalogue: Catalogue;
  readonly usualPaper: Paper;
  private readonly local: Workshop;

  constructor(
    readonly flags: Flags,
    readonly settings: Settings,
    private readonly terminal: Terminal,
    readonly crew?: Crew,
  ) {
    this.local = quietWorkshop(flags.lang);
    this.usualPaper = this.local.usualPaper;
    this.catalogue = (flags.catalogue ?? []).reduce(
      (base, path) => extendCatalogue(base, new YamlFile(readSource(path))),
      this.local.catalogue,
    );
  }

  readonly typeface = memoize<void, Promise<Fonts>>(async () => {
    const { font } = this.flags;
    const fonts = await builtInFonts();
    if (font === undefined) return fonts;
    const bytes = readBytes(font);
    return within(`--font ${font}`, () => fonts.withOwn(bytes));
  });

  open(name: string, from?: string): Source {
    return this.local.open(name, from);
  }

  positions(path: string): NamedPosition[] {
    return readPositions(this.catalogue, new YamlFile(readSource(path)));
  }

  /** A built-in template by its name, or a user's by its path. */
  template(name: string): Template {
    const names = templateNames();
    const isFile =
      !findName(name, names) && (name === '-' || /[./\\]/.test(name) || existsSync(name));
    const source = isFile
      ? readSource(name)
      : builtInTemplate(requireName('template', name, names));
    return readTemplate(this.catalogue, new YamlFile(source));
  }

  /** Prints data for `--json`, and otherwise the text, if there is one. */
  report(data: () => readonly unknown[], text?: () => string): void {
    if (this.flags.json) this.terminal.out(`${JSON.stringify(data(), undefined, 2)}\n`);
    else if (text) this.terminal.out(`${harmless(text())}\n`);
  }

  tell(message: string): void {
    this.terminal.err(`${harmless(message)}\n`);
  }

  progress(stage: 'puzzles' | 'pages', total: number): () => void {
    return (
      this.terminal.progress?.(stage === 'puzzles' ? 'Finding puzzles' : 'Drawing pages', total) ??
      (() => {})
    );
  }
}
