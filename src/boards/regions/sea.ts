import type { Random } from '../../base/random.ts';
import {
  add,
  bounds,
  boxPolygon,
  distance,
  mix,
  sample,
  sine,
  type Point,
  type Polygon,
} from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { line } from '../../scene/shapes.ts';

const WAVE_LENGTH = 0.5;

/** Little waves in the corners that the island leaves free. */
export function seaMarks(shore: Polygon, random: Random): Shape[] {
  const box = bounds(shore);
  const middle: Point = [box.x + box.width / 2, box.y + box.height / 2];
  return boxPolygon(box).flatMap((corner) => {
    const [inX, inY] = [Math.sign(middle[0] - corner[0]), Math.sign(middle[1] - corner[1])];
    const spots: Point[] = [
      [0.3, 0.2],
      [0.95 + random.between(0, 0.2), 0.12],
      [0.32 + random.between(0, 0.15), 0.58],
    ];
    return spots
      .map(([x, y]) => add(corner, [x * inX, y * inY]))
      .filter((spot) => isAtSea(spot, corner, shore))
      .map(wave);
  });
}

function isAtSea(spot: Point, corner: Point, shore: Polygon): boolean {
  return sample(4, (part) => mix(corner, spot, part)).every((point) =>
    shore.every((land) => distance(land, point) > 0.75 * WAVE_LENGTH),
  );
}

function wave([x, y]: Point): Shape {
  const crest = (part: number): Point => [
    x + (part - 0.5) * WAVE_LENGTH,
    y + 0.08 * Math.abs(sine(1.5 * part)) - 0.04,
  ];
  return { ...line(sample(24, crest), { width: 0.9, hue: 'blue' }), staysUpright: true };
}
