import type { Workshop } from '../../orders/workshop.ts';
import { renderPdf } from '../../render/pdf.ts';
import { renderSvg } from '../../render/svg.ts';
import type { SceneDocument } from '../../scene/scene.ts';
import type { Order } from '../state/order.ts';
import { bundledFonts } from './assets.ts';
import { placeOrder } from './ordering.ts';
import type { Made, OnProgress, Outline, Part } from './protocol.ts';
import { bundledWorkshop, stepCounter } from './workshop.ts';

const LONGEST_FILE_NAME = 80;

interface Finished {
  readonly made: Made;
  readonly fileName: string;
  readonly documents: { readonly main: SceneDocument; readonly key?: SceneDocument };
}

/** The last order is kept, since its pages are asked for one at a time. */
let last: Finished | undefined;

async function finish(order: Order, onProgress: OnProgress): Promise<Finished> {
  if (last && JSON.stringify(last.made.order) === JSON.stringify(order)) return last;
  const notes: string[] = [];
  const shop: Workshop = {
    ...bundledWorkshop(order.flags.lang),
    tell: (note) => notes.push(note),
    progress: (stage, total) => stepCounter(onProgress, stage, total),
  };
  const { printout, games } = await placeOrder(shop, order);
  const documents = await printout.documents();
  const fileName = `${printout.stem}-${printout.seed}`
    .replaceAll(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, LONGEST_FILE_NAME);
  const main = outlineOf(documents.main);
  const key = documents.key && outlineOf(documents.key);
  last = { made: { order, games, main, key, notes }, fileName, documents };
  return last;
}

function outlineOf({ pages }: SceneDocument): Outline {
  const [{ width, height }] = pages;
  const headings = pages.map(({ bookmarks = [] }) => bookmarks.join(', '));
  return { width, height, headings };
}

async function documentOf(
  order: Order,
  part: Part,
  onProgress: OnProgress,
): Promise<SceneDocument> {
  const document = (await finish(order, onProgress)).documents[part];
  if (!document) throw new Error(`${order.kind} has no ${part}`);
  return document;
}

export async function make(order: Order, onProgress: OnProgress): Promise<Made> {
  return (await finish(order, onProgress)).made;
}

export async function drawPage(
  order: Order,
  part: Part,
  index: number,
  onProgress: OnProgress,
): Promise<string> {
  const { pages } = await documentOf(order, part, onProgress);
  return renderSvg(pages[index], '', await bundledFonts());
}

export async function writePdf(order: Order, part: Part, onProgress: OnProgress): Promise<File> {
  const { fileName } = await finish(order, onProgress);
  const document = await documentOf(order, part, onProgress);
  const onPage = stepCounter(onProgress, 'pages', document.pages.length);
  const bytes = await renderPdf(document, await bundledFonts(), onPage);
  const name = `${fileName}${part === 'key' ? '-key' : ''}.pdf`;
  return new File([bytes as Uint8Array<ArrayBuffer>], name, { type: 'application/pdf' });
}
