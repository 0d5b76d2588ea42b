import { range, sortBy } from '../../base/lists.ts';
import { letter, type Grid } from '../../boards/grid.ts';
import { bounds, mix, sample, subtract, type Point } from '../../scene/geometry.ts';
import type { Segment, Segments } from './segments.ts';

/** A character is about twice as tall as it is wide. */
const ASPECT = 2;
/** Room for the half of a dot's token that sticks out to the left. */
const MARGIN = 2;

export interface SegmentCanvas {
  /** Rows of text from one dot down to the next. Lines at odd slopes need more. */
  readonly spacing: number;
  readonly solid: readonly Segment[];
  readonly dashed?: readonly Segment[];
  /** Up to four characters, centered on the dot. */
  token(dot: number): string;
}

/** Dots and the lines between them as text: the same text, in whatever order they were drawn. */
export function sketchRows(segments: Segments, sketch: SegmentCanvas): string[] {
  const { spacing, solid, dashed = [] } = sketch;
  const place = ([x, y]: Point): Point => [MARGIN + x * spacing * ASPECT, y * spacing];
  const { width, height } = bounds(segments.points);
  const [right, bottom] = place([width, height]);
  const canvas = range(bottom + 1).map(() => range(right + MARGIN + 1).map(() => ' '));

  for (const segment of sortBy([...solid, ...dashed], (each) => each)) {
    const [from, to] = segments.ends(segment).map(place);
    const [across, down] = subtract(to, from);
    const stroke = dashed.includes(segment) ? ':' : strokeFor(across / ASPECT, down);
    const steps =
      stroke === '-' ? Math.abs(across) : Math.max(Math.abs(across) / ASPECT, Math.abs(down));
    for (const [x, y] of sample(steps, (share) => mix(from, to, share))) {
      canvas[Math.round(y)][Math.round(x)] = stroke;
    }
  }
  segments.points.map(place).forEach(([x, y], dot) => {
    const token = sketch.token(dot);
    canvas[y].splice(x - Math.floor(token.length / 2), token.length, ...token.split(''));
  });
  return canvas.map((row) => row.join(''));
}

/** The same, for dots in a grid, under column letters and beside row numbers. */
export function gridSketchRows(grid: Grid, segments: Segments, sketch: SegmentCanvas): string[] {
  const { spacing } = sketch;
  const letters = range(grid.columns).map(letter);
  const number = (row: number): string => (row % spacing === 0 ? `${row / spacing + 1}` : '');
  return [
    `${' '.repeat(3 + MARGIN)}${letters.join(' '.repeat(spacing * ASPECT - 1))}`,
    ...sketchRows(segments, sketch).map((text, row) => `${number(row).padStart(2)} ${text}`),
  ];
}

function strokeFor(across: number, down: number): string {
  if (Math.abs(across) >= 2 * Math.abs(down)) return '-';
  if (Math.abs(down) > 2 * Math.abs(across)) return '|';
  return across * down > 0 ? '\\' : '/';
}
