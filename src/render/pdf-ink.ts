import { inkOnly } from '../scene/hatching.ts';
import type { InkedPath } from '../scene/hatching.ts';
import { baselineStart, pt } from '../scene/scene.ts';
import type { Shape, TextShape, Typeface } from '../scene/scene.ts';
import { dashPattern, HOLLOW_OUTLINE, rounded } from './strokes.ts';

const OPERATORS = { move: 'm', line: 'l', curve: 'c', close: 'h' };
const GRAY = { black: 0, white: 1 };

/** Millimeters in PDF's unit, the point. */
export const inPoints = (millimeters: number): number => millimeters / pt(1);

export function drawShape(pdf: PDFKit.PDFDocument, shape: Shape, typeface: Typeface): void {
  if (shape.kind === 'text') drawText(pdf, shape, typeface);
  else for (const part of inkOnly(shape)) pdf.addContent(pathOperators(part));
}

/** Raw operators take half the time of pdfkit's own drawing calls. */
function pathOperators({ steps, stroke, fill }: InkedPath): string {
  const write = (lengths: readonly number[]): string =>
    lengths.map((length) => rounded(inPoints(length))).join(' ');
  const operators = ['q'];
  if (fill) operators.push(`${GRAY[fill]} g`);
  if (stroke) operators.push(`${GRAY[stroke.ink ?? 'black']} G ${rounded(stroke.width)} w`);
  if (stroke?.dash) operators.push(`[${write(dashPattern(stroke))}] 0 d`);
  for (const { verb, points } of steps) operators.push(write(points.flat()), OPERATORS[verb]);
  operators.push(stroke ? (fill ? 'B' : 'S') : 'f', 'Q');
  return operators.join(' ');
}

function drawText(pdf: PDFKit.PDFDocument, text: TextShape, typeface: Typeface): void {
  const [x, y] = baselineStart(text, typeface).map(inPoints);
  const size = inPoints(text.size);
  const hollow = text.ink === 'hollow';
  const reversed = hollow || text.ink === 'white';
  if (reversed) pdf.addContent(`q 1 g ${hollow ? `${rounded(size * HOLLOW_OUTLINE)} w` : ''}`);
  pdf
    .font(text.bold ? 'bold' : 'regular')
    .fontSize(size)
    .text(text.text, x, y, {
      baseline: 'alphabetic',
      lineBreak: false,
      fill: true,
      stroke: hollow,
    });
  if (reversed) pdf.addContent('Q');
}
