import { demand, within } from '../base/errors.ts';
import { setting } from '../base/notice.ts';
import { readTemplate, type Template } from '../catalogue/template.ts';
import { YamlFile } from '../catalogue/yaml-file.ts';
import { readCode, writeCode } from '../puzzles/code.ts';
import type { Posed } from '../puzzles/puzzle.ts';
import type { Host } from './host.ts';
import type { Settings } from './settings.ts';

/** Puzzles that must not be printed, by their codes. */
export type LeftOut = ReadonlyMap<string, Posed>;

const isFileName = (item: string): boolean => item === '-' || /[./\\]/.test(item);

/** What the user and the template name: codes, and all the codes in other manifests. */
export function readLeftOut(host: Host, { leaveOut = [] }: Settings, template?: Template): LeftOut {
  const found = new Map<string, Posed>();
  const opened = new Set<string>();
  const add = (item: string, from?: string): void => {
    if (!isFileName(item)) {
      const coded = readCode(item);
      found.set(writeCode(coded) ?? item, coded);
      return;
    }
    demand(
      !/\.pdf$/i.test(item),
      `${item} is a PDF; give the codes that are printed under its puzzles or, for a book, the manifest beside it (${item.replace(/(?:-key)?\.pdf$/i, '-manifest.yaml')})`,
    );
    const source = host.open(item, from);
    if (opened.has(source.name)) return;
    opened.add(source.name);
    const earlier = readTemplate(host.catalogue, new YamlFile(source));
    const codes = earlier.games.flatMap(({ slots = [] }) =>
      slots.filter((slot) => slot.source === 'code'),
    );
    demand(
      codes.length > 0,
      `${source.name} lists no puzzle codes; give the manifest that was written with the book`,
    );
    for (const { code } of codes) add(code);
    addFrom(earlier);
  };
  const addFrom = ({ leaveOut: items, name, at }: Template): void =>
    items.forEach((item, index) => at(['leaveOut', index], () => add(item, name)));

  for (const item of leaveOut) within(setting('leaveOut'), () => add(item));
  if (template) addFrom(template);
  return found;
}
