import { inkOnly } from '../scene/hatching.ts';
import type { InkedPath } from '../scene/hatching.ts';
import { baselineStart, pt } from '../scene/scene.ts';
import type { Shape, TextShape } from '../scene/scene.ts';
import type { Fonts } from './fonts.ts';
import { dashPattern, HOLLOW_OUTLINE, rounded } from './strokes.ts';

const OPERATORS = { move: 'm', line: 'l', curve: 'c', close: 'h' };
const GRAY = { black: 0, white: 1 };

/** Millimeters in PDF's unit, the point. */
export const inPoints = (millimeters: number): number => millimeters / pt(1);

export function drawShape(pdf: PDFKit.PDFDocument, shape: Shape, fonts: Fonts): void {
  if (shape.kind === 'text') drawText(pdf, shape, fonts);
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

function drawText(pdf: PDFKit.PDFDocument, shape: TextShape, fonts: Fonts): void {
  const { text, ink = 'black' } = shape;
  const [x, y] = baselineStart(shape, fonts).map(inPoints);
  const size = inPoints(shape.size);
  const weight = shape.bold ? 'bold' : 'regular';
  if (ink === 'hollow') {
    // Outlines are drawn as paths, so that the words are in the file only once.
    const { glyphs, positions } = fonts[weight].layout(text);
    const em = fonts[weight].unitsPerEm;
    pdf
      .save()
      .transform(size / em, 0, 0, -size / em, x, y)
      .lineWidth(HOLLOW_OUTLINE * em);
    glyphs.forEach((glyph, index) => {
      if (glyph.path.commands.length > 0) pdf.path(glyph.path.toSVG()).stroke();
      pdf.translate(positions[index].xAdvance, 0);
    });
    pdf.restore();
  }
  if (ink !== 'black') pdf.addContent('q 1 g');
  pdf.font(weight).fontSize(size).text(text, x, y, { baseline: 'alphabetic', lineBreak: false });
  if (ink !== 'black') pdf.addContent('Q');
}
