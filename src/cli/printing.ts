import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { demand } from '../base/errors.ts';
import { counted } from '../base/names.ts';
import { writeTogether } from '../node/writing.ts';
import type { OutputFile } from '../node/writing.ts';
import type { Printout } from '../orders/workshop.ts';
import { renderSvg } from '../render/svg.ts';
import type { SceneDocument } from '../scene/scene.ts';
import type { Job } from './job.ts';

const OUTPUT_FOLDER = 'out';
const LONGEST_NAME_PART = 40;

export interface AnnouncedFile extends OutputFile {
  /** What it holds. A file without this is one of many, which are announced together. */
  readonly about?: string;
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
  { flags }: Job,
  { stem, seed }: Pick<Printout, 'stem' | 'seed'>,
  extension = '.pdf',
): string | undefined {
  if (flags.out !== undefined || flags.json) return flags.out;
  return join(OUTPUT_FOLDER, `${namePart(stem)}-${namePart(seed)}${extension}`);
}

/** Writes a printout's files, prints its data for `--json`, and ends with its seed. */
export async function deliver(job: Job, printout: Printout): Promise<void> {
  await print(job, outputPath(job, printout), printout);
  job.report(() => printout.data());
  job.tell(`Seed: ${printout.seed}`);
}

/** Writes a document and all that goes beside it, or nothing. */
export async function print(
  job: Job,
  path: string | undefined,
  printout: Omit<Printout, 'stem' | 'seed' | 'data'>,
): Promise<void> {
  const { svg } = job.flags;
  const { booklet, duplex, flip = 'short' } = job.settings;
  demand(
    svg === undefined || printout.diagrams,
    '--svg: only a pack, a book or puzzles have diagrams to export',
  );
  const manifest = path && printout.manifest?.();
  const diagrams = svg === undefined ? [] : await svgFiles(job, svg, printout);
  writeFiles(job, [
    ...(path ? await pdfFiles(job, path, printout) : []),
    ...(manifest
      ? [
          {
            path: path.replace(/\.pdf$/i, '-manifest.yaml'),
            content: manifest,
            about: 'the codes of its puzzles',
          },
        ]
      : []),
    ...diagrams,
  ]);
  if (svg !== undefined) job.tell(`Wrote ${counted(diagrams.length, 'SVG file')} in ${svg}.`);
  if (!path) return;
  if (booklet) {
    job.tell(
      `Print it on both sides at actual size, and choose "flip on ${flip} edge". Then fold the stack and staple the fold.`,
    );
  }
  if (duplex) job.tell('Print the worksheets on both sides, and choose "flip on long edge".');
}

async function pdfFiles(
  job: Job,
  path: string,
  printout: Pick<Printout, 'documents'>,
): Promise<AnnouncedFile[]> {
  const [{ renderPdf }, fonts, { main, key }] = await Promise.all([
    import('../render/pdf.ts'),
    job.typeface(),
    printout.documents(),
  ]);
  const onPage = job.progress('pages', main.pages.length + (key?.pages.length ?? 0));
  const file = async (
    name: string,
    document: SceneDocument,
    isFolded = false,
  ): Promise<AnnouncedFile> => {
    const { length } = document.pages;
    const folding = isFolded
      ? `, on ${counted(length / 2, 'sheet')} to fold into a booklet of ${2 * length}`
      : '';
    return {
      path: name,
      content: await renderPdf(document, fonts, onPage),
      about: counted(length, 'page') + folding,
    };
  };
  return [
    await file(path, main, job.flags.booklet),
    ...(key ? [await file(path.replace(/\.pdf$/i, '-key$&'), key)] : []),
  ];
}

async function svgFiles(
  job: Job,
  folder: string,
  printout: Pick<Printout, 'diagrams'>,
): Promise<AnnouncedFile[]> {
  const [diagrams = [], fonts] = await Promise.all([printout.diagrams?.(), job.typeface()]);
  return diagrams.map(({ name, title, scene }) => ({
    path: join(folder, `${name}.svg`),
    content: renderSvg(scene, title, fonts),
  }));
}

export function writeFiles(job: Job, files: readonly AnnouncedFile[]): void {
  writeTogether(files);
  for (const { path, about } of files) if (about) job.tell(`Wrote ${path} (${about}).`);
}
