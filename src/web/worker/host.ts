import { UserError } from '../../base/errors.ts';
import { localeTag } from '../../base/locale.ts';
import type { Host } from '../../jobs/host.ts';
import { paperFor } from '../../pages/layout/paper.ts';
import { bundledCatalogue, bundledFonts } from './assets.ts';
import type { OnProgress, Progress } from './protocol.ts';

/** Announces a stage, and returns what counts its steps. */
export function stepCounter(
  onProgress: OnProgress,
  stage: Progress['stage'],
  total: number,
): () => void {
  let done = 0;
  onProgress({ stage, done, total });
  return () => onProgress({ stage, done: ++done, total });
}

/** The bundled catalogue and fonts, with nobody to tell and no disk. */
export function browserHost(language?: string): Host {
  return {
    catalogue: bundledCatalogue(language),
    usualPaper: () => paperFor(localeTag(navigator.language) ?? 'en'),
    typeface: bundledFonts,
    tell() {},
    progress: () => () => {},
    open(name) {
      throw new UserError(`cannot read ${name}: the web page has no files`);
    },
  };
}
