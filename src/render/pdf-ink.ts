import { memoize } from '../base/lists.ts';
import { Inker } from '../scene/inking.ts';
import type { InkedPath } from '../scene/inking.ts';
import { BLACK, WHITE } from '../scene/palette.ts';
import type { Color } from '../scene/palette.ts';
import { baselineStart, pt } from '../scene/scene.ts';
import type { Shape, TextShape } from '../scene/scene.ts';
import type { Fonts, Run } from './fonts.ts';
import { dashPattern, HOLLOW_OUTLINE, rounded } from './strokes.ts';

const OPERATORS = { move: 'm', line: 'l', curve: 'c', close: 'h' };

/** A user's font has one weight, so its bold is an outline this share of its size thick. */
const EMBOLDENING = 0.035;

/** Millimeters in PDF's unit, the point. */
export const inPoints = (millimeters: number): number => millimeters / pt(1);

/** Black and white are written as grays, so that a printer uses no colored ink for them. */
const fillColor = memoize((color: Color): string => {
  if (color === BLACK || color === WHITE) return color === BLACK ? '0 g' : '1 g';
  const channel = (at: number): number => rounded(parseInt(color.slice(at, at + 2), 16) / 255);
  return `${[1, 3, 5].map(channel).join(' ')} rg`;
});

const strokeColor = (color: Color): string => fillColor(color).toUpperCase();

/** Draws shapes on the current page. */
export class Pen {
  private readonly inker: Inker;

  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly fonts: Fonts,
    inColor = false,
  ) {
    this.inker = new Inker(inColor);
  }

  draw(shape: Shape): void {
    if (shape.kind === 'text') this.text(shape);
    else for (const part of this.inker.path(shape)) this.pdf.addContent(pathOperators(part));
  }

  private text(shape: TextShape): void {
    const { pdf, fonts } = this;
    const { fill, outline } = this.inker.text(shape);
    const size = inPoints(shape.size);
    const [left, y] = baselineStart(shape, fonts).map(inPoints);
    let x = left;
    for (const run of fonts.runs(shape.text, shape.bold ?? false)) {
      const isEmboldened = shape.bold === true && run.face === 'own' && !outline;
      if (outline) this.outline(run, x, y, size, outline);
      const edge = isEmboldened ? ` ${strokeColor(fill)} ${rounded(EMBOLDENING * size)} w` : '';
      pdf.addContent(`q ${fillColor(fill)}${edge}`);
      pdf.font(run.face).fontSize(size);
      pdf.text(run.text, x, y, {
        baseline: 'alphabetic',
        lineBreak: false,
        fill: true,
        stroke: isEmboldened,
        // With a list of features pdfkit shapes the run whole, so its words are reversed too.
        features: run.isRightToLeft ? [] : undefined,
      });
      pdf.addContent('Q');
      x += fonts.runWidth(run) * size;
    }
  }

  /** Outlines are drawn as paths, so that the words are in the file only once. */
  private outline({ text, face }: Run, x: number, y: number, size: number, color: Color): void {
    const { pdf } = this;
    const font = this.fonts.font(face);
    const { glyphs, positions } = font.layout(text);
    const em = font.unitsPerEm;
    pdf.save().transform(size / em, 0, 0, -size / em, x, y);
    pdf.addContent(`${strokeColor(color)} ${rounded(HOLLOW_OUTLINE * em)} w`);
    glyphs.forEach((glyph, index) => {
      const { xOffset, yOffset, xAdvance } = positions[index];
      pdf.translate(xOffset, yOffset);
      if (glyph.path.commands.length > 0) pdf.path(glyph.path.toSVG()).stroke();
      pdf.translate(xAdvance - xOffset, -yOffset);
    });
    pdf.restore();
  }
}

/** Raw operators take half the time of pdfkit's own drawing calls. */
function pathOperators({ steps, stroke, fill }: InkedPath): string {
  let operators = 'q ';
  if (fill) operators += `${fillColor(fill)} `;
  if (stroke) operators += `${strokeColor(stroke.color)} ${rounded(stroke.width)} w `;
  if (stroke?.dash) {
    operators += `[${dashPattern(stroke).map(inPoints).map(rounded).join(' ')}] 0 d `;
  }
  for (const { verb, points } of steps) {
    for (const [x, y] of points) operators += `${rounded(inPoints(x))} ${rounded(inPoints(y))} `;
    operators += `${OPERATORS[verb]} `;
  }
  return `${operators}${stroke ? (fill ? 'B' : 'S') : 'f'} Q`;
}
