import { dirname, isAbsolute, join } from 'node:path';
import type { Workshop } from '../orders/workshop.ts';
import { paperFor } from '../pages/layout/paper.ts';
import { builtInCatalogue, builtInFonts } from './assets.ts';
import { readSource } from './files.ts';

/** The built-in catalogue and fonts and the local disk, with nobody to tell and no other threads. */
export function quietWorkshop(language?: string): Workshop {
  return {
    catalogue: builtInCatalogue(language),
    usualPaper: paperFor(new Intl.NumberFormat().resolvedOptions().locale),
    typeface: builtInFonts,
    tell() {},
    progress: () => () => {},
    open: (name, from) =>
      readSource(from === undefined || isAbsolute(name) ? name : join(dirname(from), name)),
  };
}
