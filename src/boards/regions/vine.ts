import type { Random } from '../../base/random.ts';
import { add, polar, sample, sine, times, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { CLOSE, curveTo, line, moveTo, path } from '../../scene/shapes.ts';
import { mapShape, tinted } from '../../scene/transform.ts';

const FINE = { width: 1 };

/** The stem, leaf and tendril of a bunch, growing from `stalk` to above the level `top`. */
export function vine(stalk: Point, top: number, size: number, random: Random): Shape[] {
  const flip = random.pick([-1, 1]);
  const fork: Point = [stalk[0], top - 1.15 * size];
  const place = ([x, y]: Point): Point => add(fork, times([x * flip, y], size));
  const stem = path(
    [moveTo(stalk), curveTo(place([-0.1, 1]), place([-0.15, -0.1]), place([0.45, -0.85]))],
    {
      stroke: { width: 4 },
    },
  );
  const shoots = [...leaf(), tendril()].map((shape) => mapShape(shape, place));
  return tinted('green', [...shoots, stem]);
}

/** A veined leaf, so that nobody takes it for a grape. It points left from the origin. */
function leaf(): Shape[] {
  const half = (side: number): Point[] => [
    [-0.3, 0.6 * side],
    [-0.9, 1.0 * side],
    [-1.75, 0.92 * side],
    [-1.7, 0.8 * side],
    [-1.62, 0.66 * side],
    [-1.55, 0.56 * side],
    [-1.9, 0.72 * side],
    [-2.3, 0.7 * side],
    [-2.65, 0.56 * side],
    [-2.58, 0.48 * side],
    [-2.5, 0.42 * side],
    [-2.42, 0.36 * side],
    [-2.8, 0.36 * side],
    [-3.2, 0.22 * side],
  ];
  const [base, tip]: Point[] = [
    [-0.45, 0],
    [-3.5, 0],
  ];
  const around = [...half(1), tip, ...half(-1).toReversed(), base];
  const curves = Array.from({ length: around.length / 3 }, (_, i) =>
    curveTo(around[3 * i], around[3 * i + 1], around[3 * i + 2]),
  );
  const veins = [1, -1].flatMap((side) => [
    line(
      [
        [-0.6, 0],
        [-1.3, 0.66 * side],
      ],
      FINE,
    ),
    line(
      [
        [-1.3, 0],
        [-2.15, 0.46 * side],
      ],
      FINE,
    ),
  ]);
  return [
    path([moveTo(base), ...curves, CLOSE], { stroke: { width: 1.2 }, wash: 'green' }),
    line(
      [
        [0, 0],
        [-3, 0],
      ],
      FINE,
    ),
    ...veins,
  ];
}

function tendril(): Shape {
  const curl = (part: number): Point => {
    const drift: Point = [2.6 * part, 0.1 - 0.25 * sine(part / 2)];
    const radius = 0.42 * sine(0.04 + part * 0.38);
    return polar(drift, radius, 0.5 - 2.3 * part);
  };
  return line(sample(72, curl), FINE);
}
