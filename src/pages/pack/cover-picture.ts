import { range } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import { sample, sine, type Point } from '../../scene/geometry.ts';
import type { Picture } from '../../scene/picture.ts';
import type { Shape } from '../../scene/scene.ts';
import { line, polygon, rectangle } from '../../scene/shapes.ts';
import { scaleShapes } from '../../scene/transform.ts';
import { balloon, bird, camper, cloud, fir, flower, house, OUTLINE, sun, tree } from './doodles.ts';

const WIDTH = 16;

/** A road through hills, in outlines to color in. `shape` is its height over its width. */
export function coverPicture(shape: number, random: Random): Picture {
  const height = WIDTH * shape;
  const box = { x: 0, y: 0, width: WIDTH, height };
  const road = height - 3.5;
  const skyline = road - Math.min(5.4, 0.36 * height);
  const shapes = [
    ...sky(skyline, random),
    ...hill(skyline, road, 0.55, random),
    ...hill((skyline + road) / 2 - 0.3, road, 0.85, random),
    rectangle({ x: 0, y: road, width: WIDTH, height: 1.9 }, OUTLINE),
    ...range(6).map((n) =>
      rectangle({ x: 0.6 + n * 2.68, y: road + 1.3, width: 1.4, height: 0.22 }, OUTLINE, 0.1),
    ),
    ...scaleShapes(camper(), 1.12, [WIDTH / 2 + random.between(-1.5, 1.5), road + 0.95]),
    ...range(9).flatMap((n) =>
      scaleShapes(flower(random.integer(5, 7)), random.between(0.85, 1.1), [
        1 + n * 1.75 + random.between(-0.25, 0.25),
        height,
      ]),
    ),
    rectangle(box, { stroke: { width: 2.6 } }),
  ];
  return { box, shapes, spaces: [] };
}

function sky(skyline: number, random: Random): Shape[] {
  const size = Math.min(1, (skyline - 0.8) / 6);
  const isMirrored = random.chance(0.5);
  const at = (x: number, share: number): Point => [
    isMirrored ? WIDTH - x : x,
    (skyline - 1) * share,
  ];
  return [
    ...scaleShapes(sun(), size, at(2.8, 0.42)),
    ...scaleShapes(cloud(), size, at(7.7, random.between(0.2, 0.3))),
    ...scaleShapes(cloud(), 0.7 * size, at(9.2, random.between(0.66, 0.76))),
    ...scaleShapes(balloon(), size, at(13, random.between(0.36, 0.42))),
    ...[at(6, 0.6), at(6.9, 0.72), at(10.4, 0.14)].flatMap((spot) =>
      scaleShapes(bird(), size, spot),
    ),
  ];
}

/** A hill from its crest down to `foot`, with fields on its side and trees on top. */
function hill(level: number, foot: number, size: number, random: Random): Shape[] {
  const [phase, crests] = [random.fraction(), random.between(1.1, 1.7)];
  const crest = (x: number): Point => [x, level + 0.55 * sine(phase + (crests * x) / WIDTH)];
  const outline: Point[] = [...sample(64, (part) => crest(part * WIDTH)), [WIDTH, foot], [0, foot]];
  const hedges = range(5).map((n) => {
    const [x, y] = crest(1.6 + n * 3.2 + random.between(-0.4, 0.4));
    const lean = ((x - WIDTH / 2) / WIDTH) * 2;
    return line(
      sample(12, (part) => [x + lean * part * part, y + (foot - y) * part]),
      OUTLINE.stroke,
    );
  });
  const things = random.shuffled([house, tree, fir, tree, fir, fir, tree]).flatMap((thing, n) => {
    const [x, y] = crest(1.1 + n * 2.3 + random.between(-0.3, 0.3));
    return scaleShapes(thing(), size, [x, y + 0.35 * size]);
  });
  return [polygon(outline, OUTLINE), ...hedges, ...things];
}
