import { chunks } from '../../base/lists.ts';
import { sideways, times, type Point, type Polygon } from '../../scene/geometry.ts';
import { hatchingPath } from '../../scene/hatching.ts';
import type { Hue } from '../../scene/palette.ts';
import type { Hatching, Shape } from '../../scene/scene.ts';
import { circle, line, polygon } from '../../scene/shapes.ts';

// Four patterns that one pencil can copy. They are coarser than the hatching of a played move.

const HUES: readonly Hue[] = ['blue', 'red', 'green', 'gold'];
const PEN = { width: 0.8 };
const DOT_RADIUS = 0.05;
const RING_RADIUS = 0.105;

/** The points of a hatching that is laid on the outline at `zoom`, turned by `turn` and back. */
function hatched(
  hatching: Hatching,
  outline: Polygon,
  zoom: number,
  turn = (point: Point, _way: number): Point => point,
): Point[][] {
  const large = outline.map((point) => times(turn(point, 1), zoom));
  const { steps } = hatchingPath(hatching, polygon(large, {}).steps);
  return chunks(
    steps.map(({ points: [point] }) => turn(times(point, 1 / zoom), -1)),
    2,
  );
}

/** Turns a point by so many eighths of a turn, or back. */
const eighths =
  (count: 1 | -1) =>
  (point: Point, way: number): Point => {
    const [x, y] = times(sideways(point), count * way);
    return times([point[0] + x, point[1] + y], Math.SQRT1_2);
  };

const MARKS: readonly ((outline: Polygon) => Shape[])[] = [
  (outline) => hatched('stripes', outline, 6).map((ends) => line(ends, PEN)),
  (outline) => hatched('dots', outline, 5).map(([at]) => circle(at, DOT_RADIUS, { fill: 'black' })),
  (outline) =>
    ([1, -1] as const)
      .flatMap((count) => hatched('stripes', outline, 4, eighths(count)))
      .map((ends) => line(ends, PEN)),
  (outline) =>
    hatched('dots', outline, 3.5).map(([at]) => circle(at, RING_RADIUS, { stroke: PEN })),
];

/** Stripes, dots, squares or rings, for the colors 1 to 4. */
export function pattern(color: number, outline: Polygon): Shape[] {
  const hue = HUES[color - 1];
  return [
    polygon(outline, { fill: 'white', wash: hue }),
    ...MARKS[color - 1](outline).map((shape) => ({ ...shape, hue })),
  ];
}
