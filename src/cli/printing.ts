import { createHash } from 'node:crypto';
import { extname, join } from 'node:path';
import { demand, within } from '../base/errors.ts';
import { builtInFonts } from '../node/assets.ts';
import { writeTogether } from '../node/files.ts';
import type { OutputFile } from '../node/files.ts';
import { paperFor, paperNamed } from '../pages/paper.ts';
import { Press } from '../pages/press.ts';
import type { SceneDocument } from '../scene/scene.ts';
import type { Job } from './job.ts';
import { counted } from './terminal.ts';

const OUTPUT_FOLDER = 'out';
const LONGEST_NAME_PART = 40;

/** `seed` is left out for pages that nothing random went into. */
export async function openPress(
  { catalogue, flags }: Pick<Job, 'catalogue' | 'flags'>,
  seed?: string,
): Promise<Press> {
  const { paper: name } = flags;
  const { locale } = new Intl.NumberFormat().resolvedOptions();
  const paper = name === undefined ? paperFor(locale) : within('--paper', () => paperNamed(name));
  return new Press({ catalogue, paper, seed, typeface: await builtInFonts() });
}

/** Text as part of a file's name. If that changes it, a digest keeps different texts apart. */
function namePart(text: string): string {
  const safe = text
    .replaceAll(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, LONGEST_NAME_PART)
    .replaceAll(/^-|-$/g, '');
  return safe === text
    ? safe
    : `${safe}-${createHash('sha256').update(text).digest('hex').slice(0, 6)}`;
}

/** The file to write, or undefined if `--json` asks for data alone. */
export function outputPath(
  { flags, seed }: Job,
  stem: string,
  extensions = ['.pdf'],
): string | undefined {
  if (flags.out === undefined) {
    return flags.json
      ? undefined
      : join(OUTPUT_FOLDER, `${namePart(stem)}-${namePart(seed)}${extensions[0]}`);
  }
  const isKnown = extensions.includes(extname(flags.out).toLowerCase());
  demand(isKnown, `--out ${flags.out}: the file's name must end in ${extensions.join(' or ')}`);
  return flags.out;
}

/** Writes a document, and its key beside it, and says so. */
export async function writePdfs(
  job: Job,
  path: string,
  document: SceneDocument,
  key?: SceneDocument,
): Promise<void> {
  const [{ renderPdf }, fonts] = await Promise.all([import('../render/pdf.ts'), builtInFonts()]);
  const keyPath = path.replace(/\.pdf$/i, '-key$&');
  const documents = [{ path, document }, ...(key ? [{ path: keyPath, document: key }] : [])];
  const files = await Promise.all(
    documents.map(async (each) => ({
      path: each.path,
      content: await renderPdf(each.document, fonts),
      about: counted(each.document.pages.length, 'page'),
    })),
  );
  writeFiles(job, files);
}

export function writeFiles(job: Job, files: readonly (OutputFile & { about: string })[]): void {
  // While it has a listener, Ctrl-C cannot stop the program between two of the writes.
  const hold = (): void => {};
  process.on('SIGINT', hold);
  try {
    writeTogether(files);
  } finally {
    process.off('SIGINT', hold);
  }
  for (const { path, about } of files) job.tell(`Wrote ${path} (${about}).`);
}

export const tellSeed = (job: Job): void => job.tell(`Seed: ${job.seed}`);

/** A name for the output of a command that takes games. */
export function stemFor(names: readonly { readonly entry: { readonly id: string } }[]): string {
  return names.length === 1 ? names[0].entry.id : 'games';
}
