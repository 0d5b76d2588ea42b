import { findName, requireName } from '../base/names.ts';
import { extendCatalogue } from '../catalogue/catalogue.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import { readPositions, type NamedPosition } from '../catalogue/positions.ts';
import { readTemplate, type Template } from '../catalogue/template.ts';
import { YamlFile } from '../catalogue/yaml-file.ts';
import type { Host } from '../jobs/host.ts';
import { builtInTemplate, templateNames } from '../node/package-files.ts';
import { exists, readSource } from '../node/reading.ts';

// The user's YAML files. The parser is slow to load, so only commands that read one import this.

export function withOwnCatalogues(base: Catalogue, paths: readonly string[]): Catalogue {
  return paths.reduce(
    (below, path) => extendCatalogue(below, new YamlFile(readSource(path))),
    base,
  );
}

export function positionsIn(catalogue: Catalogue, path: string): NamedPosition[] {
  return readPositions(catalogue, new YamlFile(readSource(path)));
}

const isPath = (name: string): boolean => name === '-' || /[./\\]/.test(name) || exists(name);

export const couldBeTemplate = (name: string): boolean =>
  findName(name, templateNames()) !== undefined || isPath(name);

/** A built-in template by its name, or a user's by its path. */
export function templateNamed({ catalogue, open }: Host, name: string): Template {
  const names = templateNames();
  const isFile = !findName(name, names) && isPath(name);
  const source = isFile ? open(name) : builtInTemplate(requireName('template', name, names));
  return readTemplate(catalogue, new YamlFile(source));
}
