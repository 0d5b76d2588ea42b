import { polar, sample, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { line, polygon, star } from '../../scene/shapes.ts';
import type { Canvas } from './canvas.ts';
import { child, ticTacToe } from './doodles.ts';
import {
  disc,
  flipped,
  inside,
  ORIGIN,
  OUTLINE,
  outline,
  oval,
  PEN,
  pupil,
  put,
  stripe,
  stroke,
  turned,
} from './outlines.ts';
import { ground, stars, type Profile } from './scenery.ts';

/** A rocket among planets, over the rim of a moon. */
export function drawRocket(canvas: Canvas): void {
  const { width, height, random } = canvas;
  const rise = height > 12 ? 0.15 * height : 0;
  const space = height - rise;
  if (rise > 0) moonRim(canvas, rise);

  // The flatter the picture, the nearer to level it flies.
  const lean = Math.min(0.22, 0.28 - 0.17 * (height / width)) + random.between(0, 0.02);
  const flying = rocket(random.integer(0, 2), lean);
  const size = Math.min(1.2, 0.6 + space / 30);
  canvas.place(...put(flying, width / 2 + random.between(-0.6, 0.6), space / 2, size));
  const tilted = (shapes: Shape[]): Shape[] => turned(shapes, random.between(-0.07, 0.07));
  const others = random.shuffled([tilted(saucer()), tilted(bandedPlanet()), earth()]);
  const bodies = [tilted(ringedPlanet()), ...others, comet(), crateredMoon()];
  canvas.scatter(
    bodies.map((body) => put(body, 0, 0, 1.1 * size)),
    0,
    space,
  );
  stars(canvas, space);
}

function moonRim(canvas: Canvas, rise: number): void {
  const { width, height, random } = canvas;
  const rim: Profile = (x) => height - rise * (1 - 0.55 * ((2 * x) / width - 1) ** 2);
  canvas.paint(ground(canvas, rim));
  canvas.across(3.1).forEach((x, n) => {
    const depth = height - rim(x);
    const crater = [oval(0, 0, 1, 0.4), inside(oval(0, 0.24, 0.9, 0.36), oval(0, 0, 1, 0.4))];
    const size = Math.min(1.15, 0.5 * depth) * random.between(0.75, 1);
    canvas.paint(...put(crater, x, rim(x) + depth * (n % 2 ? 0.42 : 0.62), size));
  });
}

/** It leans by `lean` turns, and its crew stays upright. */
function rocket(haircut: number, lean: number): Shape[] {
  const body = outline('M 0 -5.2 C 2 -3.4 2 .2 1.1 2.4 L -1.1 2.4 C -2 .2 -2 -3.4 0 -5.2');
  const fin = [outline('M 1.3 0 C 2.6 .7 2.9 2 2.6 3.5 Q 2 2.4 1 2.1')];
  const flame = [
    outline(
      'M -.7 0 Q -1.3 .9 -.9 1.8 L -.55 1.35 Q -.5 2.1 0 2.7 Q .5 2.1 .55 1.35 L .9 1.8 Q 1.3 .9 .7 0',
    ),
  ];
  const portholes = [-2.2, -0.3].flatMap((y, n) =>
    put(
      [disc(0, 0, 0.88), disc(0, 0, 0.7), ...turned(put(child(haircut + n), 0, 0.06, 0.43), -lean)],
      0,
      y,
    ),
  );
  const parts = [
    ...put(flame, 0, 2.8),
    outline('M -.4 2.8 Q -.55 3.7 0 4.4 Q .55 3.7 .4 2.8'),
    outline('M -.7 2.3 L -.9 2.9 L .9 2.9 L .7 2.3'),
    ...fin,
    ...flipped(fin),
    body,
    stripe(body, -6, -3.6),
    stripe(body, -3.6, -3.3),
    stripe(body, 2.05, 3),
    ...portholes,
    ...put(ticTacToe(), 0, 1.32, 0.95),
  ];
  return turned(parts, lean);
}

function ringedPlanet(): Shape[] {
  const globe = disc(0, 0, 1.45);
  const front = (across: number, down: number): Point[] =>
    sample(32, (part) => polar(ORIGIN, 1, 0.25 + part / 2)).map(([x, y]) => [x * across, y * down]);
  const [outer, inner] = [front(2.6, 0.85), front(1.95, 0.45)];
  return [
    oval(0, 0, 2.6, 0.85),
    oval(0, 0, 1.95, 0.45),
    globe,
    inside(oval(0, -1.4, 1.6, 0.85), globe),
    // The near half of the ring has no line at its ends, where it joins the far half.
    polygon([...outer, ...inner.toReversed()], { fill: 'white' }),
    line(outer, PEN),
    line(inner, PEN),
  ];
}

function bandedPlanet(): Shape[] {
  const globe = disc(0, 0, 1.3);
  const band = outline('M -2 0 Q -1 -.35 0 0 Q 1 .35 2 0 L 2 .45 Q 1 .8 0 .45 Q -1 .1 -2 .45');
  return [globe, ...[-0.8, 0.25].map((y) => inside(put([band], 0, y)[0], globe))];
}

function earth(): Shape[] {
  const globe = disc(0, 0, 1.2);
  const lands = [
    'M -1.4 -.9 L -.3 -1.3 C .1 -.7 -.6 -.6 -.4 -.2 C .2 0 0 .5 -.4 .85 C -.7 .6 -.6 .2 -1.4 -.1',
    'M 1.2 -1.1 C .3 -.9 .1 -.4 .5 -.15 C .8 0 .3 .4 .7 .65 L 1.6 .3',
  ];
  return [globe, ...lands.map((land) => inside(outline(land), globe))];
}

const crateredMoon = (): Shape[] => [
  disc(0, 0, 0.85),
  disc(-0.3, -0.25, 0.24),
  disc(0.38, -0.05, 0.16),
  disc(-0.02, 0.43, 0.19),
];

const comet = (): Shape[] => [
  outline('M 0 -.2 Q -1.3 -.5 -2.5 .1 L -1.9 .25 L -2.4 .75 L -1.7 .7 L -1.9 1.25 Q -1.1 .4 0 .2'),
  star(ORIGIN, 0.7, OUTLINE),
];

const saucer = (): Shape[] => [
  oval(0, 0.45, 0.75, 0.4),
  outline('M -.95 0 C -1.15 -2.15 1.15 -2.15 .95 0'),
  stroke('M -.15 -.95 L -.28 -1.25 M .15 -.95 L .28 -1.25'),
  ...[-0.28, 0.28].map((x) => pupil(x, -1.25, 0.07)),
  oval(0, -0.55, 0.55, 0.47),
  ...[-0.2, 0.2].map((x) => pupil(x, -0.68, 0.08)),
  stroke('M -.2 -.45 Q 0 -.28 .2 -.45'),
  outline('M -1.8 .2 Q -1.4 -.2 -.9 -.2 L .9 -.2 Q 1.4 -.2 1.8 .2 C 1.3 .75 -1.3 .75 -1.8 .2'),
  ...[-0.85, 0, 0.85].map((x) => disc(x, 0.18, 0.18)),
];
