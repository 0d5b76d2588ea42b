import { pt, type Stroke } from '../scene/scene.ts';

/**
 * The outline of hollow letters, as a share of their size. White letters are painted over its
 * inner half, which also hides the places where a glyph's strokes overlap.
 */
export const HOLLOW_OUTLINE = 0.05;

/** The lengths of ink and gap, in millimeters, for a line with round ends; none if it is solid. */
export function dashPattern({ dash, width }: Stroke): number[] {
  const thickness = pt(width);
  if (dash === 'dashed') return [1 + thickness, 0.7 + 1.6 * thickness];
  if (dash === 'dotted') return [0.01, 0.6 + 1.6 * thickness];
  return [];
}

/** A length to a hundredth of a millimeter, which is finer than any printer. */
export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}
