import { dirname, isAbsolute, join } from 'node:path';
import type { Catalogue } from '../catalogue/entry.ts';
import type { Host } from '../jobs/host.ts';
import { paperFor } from '../pages/layout/paper.ts';
import { builtInFonts } from './fonts.ts';
import { readSource } from './reading.ts';

/** The built-in fonts and the local disk, with nobody to tell and no other threads. */
export function nodeHost(catalogue: Catalogue): Host {
  return {
    catalogue,
    usualPaper: () => paperFor(new Intl.NumberFormat().resolvedOptions().locale),
    typeface: builtInFonts,
    tell() {},
    progress: () => () => {},
    open: (name, from) =>
      readSource(from === undefined || isAbsolute(name) ? name : join(dirname(from), name)),
  };
}
