import { drawSeed } from '../base/seed.ts';
import { extendCatalogue } from '../catalogue/catalogue.ts';
import { applySettings, findEntries } from '../catalogue/choices.ts';
import type { Choice } from '../catalogue/choices.ts';
import type { Catalogue, Entry } from '../catalogue/entry.ts';
import { readPositions } from '../catalogue/positions.ts';
import type { NamedPosition } from '../catalogue/positions.ts';
import { YamlFile } from '../catalogue/yaml-file.ts';
import { isGame } from '../games/blank.ts';
import { builtInCatalogue } from '../node/assets.ts';
import { readSource } from '../node/files.ts';
import type { Flags } from './flags.ts';
import { harmless } from './terminal.ts';
import type { Terminal } from './terminal.ts';

/** One run of one command: its flags, its catalogue and its terminal. */
export class Job {
  readonly catalogue: Catalogue;
  readonly seed: string;

  constructor(
    readonly flags: Flags,
    private readonly terminal: Terminal,
  ) {
    const own =
      flags.catalogue === undefined ? undefined : new YamlFile(readSource(flags.catalogue));
    this.catalogue = own ? extendCatalogue(builtInCatalogue(), own) : builtInCatalogue();
    this.seed = flags.seed ?? drawSeed();
  }

  games(names: readonly string[]): Choice[] {
    return this.choose(findEntries(this.catalogue, names));
  }

  choose(entries: readonly Entry[]): Choice[] {
    return applySettings(this.catalogue, entries, this.flags.set ?? []);
  }

  positions(path: string): NamedPosition[] {
    return readPositions(this.catalogue, new YamlFile(readSource(path)));
  }

  /** Prints data for `--json`, and otherwise the text, if there is one. */
  report(data: () => readonly unknown[], text?: () => string): void {
    if (this.flags.json) this.terminal.out(`${JSON.stringify(data(), undefined, 2)}\n`);
    else if (text) this.terminal.out(`${harmless(text())}\n`);
  }

  /** For a document of many games, in which one without an engine is no reason to stop. */
  canHavePuzzles({ entry }: Choice): boolean {
    if (isGame(entry.source)) return true;
    this.tell(`${entry.title} has no puzzles, because it has no engine.`);
    return false;
  }

  tell(message: string): void {
    this.terminal.err(`${harmless(message)}\n`);
  }
}
