import { range } from '../../base/lists.ts';
import { sine, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { polygon } from '../../scene/shapes.ts';
import type { Canvas } from './canvas.ts';
import { bird, cloud, sun, twinkle } from './doodles.ts';
import { inside, OUTLINE, outline, points, put } from './outlines.ts';

/** The height of the land or the water at each place across the picture. */
export type Profile = (x: number) => number;

export function rolling({ random }: Canvas, level: number, swell: number): Profile {
  const [phase, length] = [random.fraction(), random.between(9.5, 14.5)];
  return (x) => level + swell * sine(phase + x / length);
}

export function waves({ random }: Canvas, level: number): Profile {
  const phase = random.integer(0, 15) / 32;
  return (x) => level + 0.36 * Math.abs(sine(phase + x / 3.2));
}

/** Everything from a profile down to the foot of the picture. */
export function ground({ width, height }: Canvas, profile: Profile): Shape {
  const xs = [...range(Math.ceil(10 * width)).map((n) => n / 10), width];
  const crest = xs.map((x): Point => [x, profile(x)]);
  return polygon([...crest, [width, height], [0, height]], OUTLINE);
}

/** A peak and the snow on it, with sides that reach down to `foot`. */
export function mountain(canvas: Canvas, x: number, top: number, foot: number): [Shape, Shape] {
  const rise = foot - top;
  const half = rise * canvas.random.between(0.8, 0.95);
  const rock = polygon(points(x - half, foot, x, top, x + half, foot), OUTLINE);
  const [snow] = put(
    [outline('M -2 -1 L -1 .8 L -.55 1.15 L -.28 .85 L 0 1.25 L .3 .85 L .58 1.12 L 1 .8 L 2 -1')],
    x,
    top,
    Math.min(1.5, 0.22 * rise),
  );
  return [canvas.cropped(rock), canvas.cropped(inside(snow, rock))];
}

/** Fills what is left above `horizon` with the sun, any `guests`, clouds and birds. */
export function daySky(canvas: Canvas, horizon: number, ...guests: Shape[][]): void {
  const { random, width } = canvas;
  const count = Math.round((width * horizon) / 60);
  const clouds = range(count + 1).map(() => put(cloud(), 0, 0, random.between(0.75, 1.05)));
  const pair = [...bird(), ...put(bird(), 0.85, 0.5)];
  canvas.scatter([sun()], 0, Math.min(horizon, 6));
  canvas.scatter([...guests, ...clouds, pair, ...range(count - 1).map(bird)], 0, horizon);
}

/** Fills what is left above `horizon` with stars. */
export function stars(canvas: Canvas, horizon: number): void {
  const count = Math.round((canvas.width * horizon) / 13);
  const sizes = range(count).map((n) => 1.35 - (0.6 * n) / count);
  canvas.scatter(
    sizes.map((size) => put(twinkle(), 0, 0, size)),
    0,
    horizon,
  );
}
