import PDFDocument from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import type { Box } from '../scene/geometry.ts';
import type { Figure, Link, Role, SceneDocument, SceneNode, Shape } from '../scene/scene.ts';
import { shapesOf } from '../scene/transform.ts';
import type { Fonts } from './fonts.ts';
import { drawShape, inPoints } from './pdf-ink.ts';

type Element = PDFKit.PDFStructureElement;

const TAGS: Record<Exclude<Role, 'decoration'>, string> = {
  title: 'H1',
  heading: 'H2',
  paragraph: 'P',
  section: 'Sect',
  list: 'L',
  item: 'LI',
  'item-label': 'Lbl',
  'item-body': 'LBody',
};

/** The date is part of the file, and the same input must give the same bytes. */
const FIXED_DATE = new Date('2026-01-01T00:00:00Z');

/** The parts of pdfkit that its published types leave out. */
interface Internals {
  subset: string;
  _root: { data: { ViewerPreferences: { data: Record<string, unknown> } } };
}

/** A tagged, vector PDF with its fonts embedded. */
export async function renderPdf(document: SceneDocument, fonts: Fonts): Promise<Uint8Array> {
  const pdf = openPdf(document, fonts);
  const bytes = toBytes(pdf);
  const root = pdf.struct('Document');
  pdf.addStructure(root);
  document.pages.forEach((page, index) => {
    pdf.addPage({ size: [inPoints(page.width), inPoints(page.height)], margin: 0 });
    pdf.lineCap('round').lineJoin('round');
    pdf.addNamedDestination(destination(index + 1), 'Fit');
    for (const bookmark of page.bookmarks ?? []) pdf.outline.addItem(bookmark);
    new Tagger(pdf, fonts).add(root, page.nodes);
  });
  root.end();
  pdf.end();
  return bytes;
}

function openPdf({ title, language }: SceneDocument, fonts: Fonts): PDFKit.PDFDocument {
  const pdf = new PDFDocument({
    autoFirstPage: false,
    pdfVersion: '1.7',
    tagged: true,
    subset: 'PDF/UA' as PDFKit.Mixins.PDFSubsets,
    displayTitle: true,
    lang: language,
    font: '',
    info: { Title: title, Creator: 'paper-games', CreationDate: FIXED_DATE },
  });
  const internals = pdf as unknown as Internals;
  // As text, the part number still reaches the metadata but no longer asks for a faulty CIDSet.
  internals.subset = '1';
  internals._root.data.ViewerPreferences.data.PrintScaling = 'None';
  for (const weight of ['regular', 'bold'] as const) {
    pdf.registerFont(weight, fonts[weight] as unknown as PDFKit.Mixins.PDFFontSource);
  }
  return pdf;
}

const destination = (page: number): string => `page-${page}`;

/** Draws nodes, and builds the structure tree that a screen reader follows. */
class Tagger {
  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly fonts: Fonts,
  ) {}

  add(parent: Element, nodes: readonly SceneNode[]): void {
    for (const node of nodes) {
      if (node.kind === 'text') this.content(parent, 'Span', [node]);
      else if (node.kind === 'path') this.artifact([node]);
      else if (node.kind === 'figure') this.figure(parent, node);
      else if (node.kind === 'link') this.link(parent, node);
      else if (node.role === 'decoration') this.artifact(shapesOf(node.children));
      else this.element(parent, TAGS[node.role], {}, (child) => this.add(child, node.children));
    }
  }

  private figure(parent: Element, { alt, box, children }: Figure): void {
    const [x, y, width, height] = boxInPoints(box);
    const options = { alt, bbox: [x, y, x + width, y + height] };
    this.element(parent, 'Figure', options, (figure) => this.content(figure, 'Figure', children));
  }

  private link(parent: Element, { alt, box, page, children }: Link): void {
    this.element(parent, 'Link', {}, (link) => {
      this.add(link, children);
      // pdfkit writes a String object as text, and a plain string as a PDF name.
      const options = { structParent: link, Contents: new String(alt) };
      this.pdf.goTo(...boxInPoints(box), destination(page), options as object);
    });
  }

  private element(parent: Element, tag: string, options: object, fill: (e: Element) => void): void {
    const element = this.pdf.struct(tag, options);
    parent.add(element);
    fill(element);
    element.end();
  }

  private content(parent: Element, tag: string, shapes: readonly Shape[]): void {
    parent.add(this.pdf.markStructureContent(tag));
    this.drawMarked(shapes);
  }

  private artifact(shapes: readonly Shape[]): void {
    this.pdf.markContent('Artifact');
    this.drawMarked(shapes);
  }

  private drawMarked(shapes: readonly Shape[]): void {
    for (const shape of shapes) drawShape(this.pdf, shape, this.fonts);
    this.pdf.endMarkedContent();
  }
}

function boxInPoints({ x, y, width, height }: Box): [number, number, number, number] {
  return [inPoints(x), inPoints(y), inPoints(width), inPoints(height)];
}
