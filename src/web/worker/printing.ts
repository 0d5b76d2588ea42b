import type { Notice } from '../../base/notice.ts';
import type { Host } from '../../jobs/host.ts';
import { renderPdf } from '../../render/pdf.ts';
import { renderSvg } from '../../render/svg.ts';
import type { SceneDocument } from '../../scene/scene.ts';
import type { JobRequest } from '../state/request.ts';
import { bundledFonts } from './assets.ts';
import { browserHost, stepCounter } from './host.ts';
import { runJob } from './jobs.ts';
import type { Made, OnProgress, Outline, PrintedFile } from './protocol.ts';

const LONGEST_FILE_NAME = 80;

interface Finished {
  readonly made: Made;
  readonly fileName: string;
  readonly documents: { readonly main: SceneDocument; readonly key?: SceneDocument };
}

/** The last request is kept, since its pages are asked for one at a time. */
let last: Finished | undefined;

async function finish(request: JobRequest, onProgress: OnProgress): Promise<Finished> {
  if (last && JSON.stringify(last.made.request) === JSON.stringify(request)) return last;
  const notes: Notice[] = [];
  const host: Host = {
    ...browserHost(request.flags.lang),
    tell: (note) => notes.push(note),
    confirm: (note) => notes.push(note),
    progress: (stage, total) => stepCounter(onProgress, stage, total),
  };
  const { printout, games } = await runJob(host, request);
  const documents = await printout.documents();
  const fileName = `${printout.stem}-${printout.seed}`
    .replaceAll(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, LONGEST_FILE_NAME);
  const main = outlineOf(documents.main);
  const key = documents.key && outlineOf(documents.key);
  last = { made: { request, games, main, key, notes }, fileName, documents };
  return last;
}

function outlineOf({ pages }: SceneDocument): Outline {
  const [{ width, height }] = pages;
  const headings = pages.map(({ bookmarks = [] }) => bookmarks.join(', '));
  return { width, height, headings };
}

async function documentOf(
  request: JobRequest,
  part: PrintedFile,
  onProgress: OnProgress,
): Promise<SceneDocument> {
  const document = (await finish(request, onProgress)).documents[part];
  if (!document) throw new Error(`${request.form} has no ${part}`);
  return document;
}

export async function make(request: JobRequest, onProgress: OnProgress): Promise<Made> {
  return (await finish(request, onProgress)).made;
}

export async function drawPage(
  request: JobRequest,
  part: PrintedFile,
  index: number,
  onProgress: OnProgress,
): Promise<string> {
  const { pages } = await documentOf(request, part, onProgress);
  return renderSvg(pages[index], '', await bundledFonts());
}

export async function writePdf(
  request: JobRequest,
  part: PrintedFile,
  onProgress: OnProgress,
): Promise<File> {
  const { fileName } = await finish(request, onProgress);
  const document = await documentOf(request, part, onProgress);
  const onPage = stepCounter(onProgress, 'pages', document.pages.length);
  const bytes = await renderPdf(document, await bundledFonts(), onPage);
  const name = `${fileName}${part === 'key' ? '-key' : ''}.pdf`;
  return new File([bytes as Uint8Array<ArrayBuffer>], name, { type: 'application/pdf' });
}
