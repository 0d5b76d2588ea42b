import { dirname, isAbsolute, join } from 'node:path';
import { memoize } from '../base/lists.ts';
import { localeTag } from '../base/locale.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import type { Host } from '../jobs/host.ts';
import { paperFor } from '../pages/layout/paper.ts';
import { builtInFonts } from './fonts.ts';
import { readSource } from './reading.ts';

/** What a shell calls a pipe. It has no folder of its own for other files to be in. */
const PIPE = /^\/(?:dev\/(?:fd\/|stdin$)|proc\/self\/fd\/)/;

/** The built-in fonts and the local disk, with nobody to tell and no other threads. */
export function nodeHost(catalogue: Catalogue): Host {
  // A pipe can be read only once.
  const readOnce = memoize(readSource);
  return {
    catalogue,
    usualPaper: () => paperFor(paperLocale()),
    typeface: builtInFonts,
    tell() {},
    progress: () => () => {},
    open: (name, from) =>
      readOnce(
        from === undefined || isAbsolute(name) || PIPE.test(from)
          ? name
          : join(dirname(from), name),
      ),
  };
}

/** In POSIX's order. On Windows, LANG is a shell's own and says nothing of the user's region. */
function paperLocale(): string {
  const { LC_ALL, LC_PAPER, LANG } = process.env;
  const named = LC_ALL || LC_PAPER || (process.platform !== 'win32' && LANG) || '';
  return localeTag(named) ?? localeTag(new Intl.NumberFormat().resolvedOptions().locale) ?? 'en';
}
