import { chunks, sortBy } from '../base/lists.ts';
import { bounds, distance, distanceToSegment, dot, edges, mix, sideways } from './geometry.ts';
import type { Point, Polygon } from './geometry.ts';
import { pt, THINNEST_LINE } from './scene.ts';
import type { Hatching, Step } from './scene.ts';
import { flatten, lineTo, moveTo } from './shapes.ts';

const STRIPE_GAP = 1.35;
const DOT_GAP = 1.55;
const DOT_POINTS = 1.7;

/** The lines that make up a pattern inside an outline in millimeters, and their width. */
export function hatchingPath(
  hatching: Hatching,
  outline: readonly Step[],
): { steps: Step[]; width: number } {
  const width = hatching === 'dots' ? DOT_POINTS : THINNEST_LINE;
  return { steps: patternSteps(hatching, flatten(outline)), width };
}

function patternSteps(hatching: Hatching, outline: Polygon): Step[] {
  switch (hatching) {
    case 'stripes':
      return chords(outline, [Math.SQRT1_2, Math.SQRT1_2], STRIPE_GAP).flatMap(([from, to]) => [
        moveTo(from),
        lineTo(to),
      ]);
    case 'dots':
      // A very short line with round ends is a dot in a tenth of the bytes of a circle.
      return dots(outline).flatMap(([x, y]) => [moveTo([x, y]), lineTo([x + 0.01, y])]);
  }
}

/** The stretches inside `outline` of parallel lines that lie `gap` apart along `normal`. */
function chords(outline: Polygon, normal: Point, gap: number): Point[][] {
  const { x: nearest, width } = bounds(outline.map((point) => [dot(point, normal), 0]));
  const sides = edges(outline);
  const found: Point[][] = [];
  for (let level = nearest + ((width % gap) + gap) / 2; level < nearest + width; level += gap) {
    const crossings = sides.flatMap(([a, b]) => {
      const [from, to] = [dot(a, normal) - level, dot(b, normal) - level];
      return from < 0 === to < 0 ? [] : [mix(a, b, from / (from - to))];
    });
    const inOrder = sortBy(crossings, (point) => dot(point, sideways(normal)));
    found.push(...chunks(inOrder, 2));
  }
  return found;
}

function dots(outline: Polygon): Point[] {
  const rowGap = DOT_GAP * 0.87;
  const box = bounds(outline);
  const sides = edges(outline);
  const inRows = chords(outline, [0, 1], rowGap).flatMap(([right, left]) => {
    const stagger = (Math.round((left[1] - box.y) / rowGap - 0.75) % 2) / 2;
    const start = box.x + (Math.ceil((left[0] - box.x) / DOT_GAP - stagger) + stagger) * DOT_GAP;
    const length = Math.ceil(distance(left, right) / DOT_GAP);
    return Array.from({ length }, (_, i): Point => [start + i * DOT_GAP, left[1]]).filter(
      ([x]) => x < right[0],
    );
  });
  return inRows.filter((point) =>
    sides.every(([a, b]) => distanceToSegment(point, a, b) > pt(DOT_POINTS) * 0.8),
  );
}
