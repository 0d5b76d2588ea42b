import { range } from '../../base/lists.ts';
import { sample, sine, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { polygon } from '../../scene/shapes.ts';
import type { Canvas } from './canvas.ts';
import { child, fish, ticTacToe } from './doodles.ts';
import {
  box,
  disc,
  flipped,
  OUTLINE,
  outline,
  oval,
  pupil,
  put,
  stripe,
  stroke,
  turned,
} from './outlines.ts';
import { daySky, ground, rolling, waves } from './scenery.ts';

/** A sailing boat and a lighthouse, and the sea below them. */
export function drawBoat(canvas: Canvas): void {
  const { width, height, random } = canvas;
  const isShallow = width > 21;
  const sea = isShallow ? height - 1.9 : 0.53 * height;
  const size = Math.min(1.3, (sea - 0.5) / 7.2);
  const sailing = turned(boat(random.integer(0, 2)), random.between(-0.012, 0));
  canvas.place(
    ...put(sailing, width * (isShallow ? 0.21 : 0.38) + random.between(0, 0.6), sea, size),
  );
  canvas.place(...put(lighthouse(), width - 2.2, sea + 0.1, Math.min(0.95, size)));
  canvas.paint(ground(canvas, waves(canvas, sea - 0.1)));
  if (isShallow) {
    canvas.place(...put(flipped([...spout(), ...whale()]), 0.62 * width, sea - 0.2, 0.85));
    canvas.scatter(
      canvas.across(5).map(() => put(fish(), 0, 0, 0.85)),
      sea + 0.3,
      height,
    );
  } else {
    underwater(canvas, sea);
  }
  daySky(canvas, sea - 0.4);
}

function underwater(canvas: Canvas, sea: number): void {
  const { width, height, random } = canvas;
  const depth = height - sea;
  const bed = rolling(canvas, height - 0.11 * depth, 0.03 * depth);
  const giant = put(flipped(whale()), 0, 0, Math.min(depth / 6.2, 1.3));
  canvas.place(...put(giant, width * random.between(0.56, 0.64), sea + 0.47 * depth));
  for (const x of canvas.across(2.6))
    canvas.placeIfClear(
      ...put(seaweed(), x, bed(x) + 0.15, random.between(0.7, 1.1) * Math.min(1.15, depth / 7)),
    );
  canvas.paint(ground(canvas, bed));
  const shoal = range(Math.round((width * depth) / 22)).map(() =>
    put(fish(), 0, 0, random.between(0.8, 1.1)),
  );
  const bubbles = [disc(0, 0, 0.15), disc(0.3, -0.5, 0.2), disc(0, -1.1, 0.26)];
  const guests = depth > 6 ? [octopus()] : [];
  canvas.scatter([...guests, ...shoal, bubbles, bubbles], sea + 0.4, height - 0.14 * depth);
}

/** Its waterline is at the origin. */
function boat(haircut: number): Shape[] {
  const hull = outline('M -3.5 -1.2 L 3.9 -1.2 Q 3.4 .1 2.4 .6 L -2.7 .6 Q -3.3 -.1 -3.5 -1.2');
  const jib = outline('M .65 -6.1 Q 3 -4.4 3.5 -1.85 Q 2 -2.15 .65 -1.85 Q 1.1 -4 .65 -6.1');
  const crew = [-2.3, -0.8].flatMap((x, n) => [
    oval(x, -1.2, 0.5, 0.55),
    ...put(child(haircut + n), x, -2.05, 0.48),
  ]);
  return [
    outline('M .3 -7.1 L -1.2 -6.8 L .3 -6.45'),
    outline('M .25 -6.25 Q -2.4 -5.2 -3.2 -3 L .25 -3'),
    ...put(ticTacToe(), -0.95, -4.1, 1.3),
    stroke('M .4 -6.3 L .65 -6.1 M 3.5 -1.85 L 3.7 -1.3 M .65 -1.85 L .4 -1.7'),
    jib,
    stripe(jib, -4.9, -4.2),
    stripe(jib, -3.5, -2.8),
    box(-3.4, -3.05, 3.7, 0.22, 0.1),
    box(0.2, -7.15, 0.24, 6, 0.1),
    ...crew,
    hull,
    box(-3.65, -1.4, 7.7, 0.32, 0.15),
    ...[-2, -0.6, 0.8, 2.2].map((x) => disc(x, -0.6, 0.28)),
  ];
}

function lighthouse(): Shape[] {
  const tower = outline('M -.85 -.5 L -.5 -3.7 L .5 -3.7 L .85 -.5');
  return [
    tower,
    stripe(tower, -3.05, -2.45),
    stripe(tower, -1.85, -1.25),
    box(-0.42, -4.6, 0.84, 0.8),
    disc(0, -4.25, 0.2),
    outline('M -.7 -4.6 L 0 -5.25 L .7 -4.6'),
    box(-0.75, -3.9, 1.5, 0.26, 0.1),
    stroke(
      'M -.8 -4.25 L -1.4 -4.25 M .8 -4.25 L 1.4 -4.25 M -.95 -4.55 L -1.4 -4.75 M .95 -4.55 L 1.4 -4.75',
    ),
    outline('M -1.9 .4 C -1.5 -1.1 1.5 -1.1 1.9 .4'),
  ];
}

function whale(): Shape[] {
  const body = outline(
    'M 3.3 .1 C 3.3 -1.2 2.3 -1.6 1.3 -1.6 C -.4 -1.6 -.9 0 -1.8 0 Q -2.25 0 -2.3 -.7 Q -1.5 -.8 -1.4 -1.65 Q -2.2 -1.7 -2.55 -1.25 Q -2.9 -1.7 -3.7 -1.55 Q -3.6 -.75 -2.85 -.65 Q -2.8 .35 -1.6 .95 Q -.5 1.5 1.1 1.5 Q 2.9 1.5 3.25 .5 Q 3.3 .3 3.3 .1',
  );
  const belly = outline(
    'M 3.25 .5 Q 2.6 .72 1.9 .6 Q 0 .95 -1.6 .95 Q -.5 1.5 1.1 1.5 Q 2.9 1.5 3.25 .5',
  );
  return [
    body,
    belly,
    outline('M .7 .45 Q .6 1.6 -.6 1.85 Q -.6 .9 -.2 .4 Q .25 .2 .7 .45'),
    stroke('M 1.9 .6 Q 1.4 .5 1.2 .12 M 1.05 .2 L 1.35 .02'),
    disc(1.75, -0.5, 0.27),
    pupil(1.81, -0.48, 0.14),
    disc(0.2, -0.7, 0.17),
    disc(0.7, -1.05, 0.2),
  ];
}

function spout(): Shape[] {
  const jet = [outline('M 0 0 C .1 -1.5 1.2 -1.5 1.2 -.9 C 1.2 -.4 .4 -1 0 0')];
  const middle = outline('M 0 0 C -.7 -2.2 .7 -2.2 0 0');
  return put([middle, ...jet, ...flipped(jet)], 1.3, -1.55);
}

function octopus(): Shape[] {
  const arms = [
    outline('M .3 0 C .9 .7 1.3 .5 1.35 0 C 1.4 -.3 1.75 -.25 1.75 .1 C 1.7 1.1 .6 1.2 0 .4'),
    outline('M 0 .2 L .5 .2 C .5 1 .7 1.3 1.1 1.3 C 1.4 1.3 1.4 1.7 1 1.7 C .3 1.7 0 1.1 0 .2'),
  ];
  return [
    ...arms,
    ...flipped(arms),
    oval(0, -0.35, 0.9, 0.95),
    ...[-0.32, 0.32].map((x) => pupil(x, -0.3, 0.1)),
    stroke('M -.3 .05 Q 0 .35 .3 .05'),
  ];
}

function seaweed(): Shape[] {
  const edge = (side: number): Point[] =>
    sample(24, (part) => [
      0.13 * sine(1.5 * part) + 0.24 * side * sine(0.08 + 0.42 * part),
      -2.3 * part,
    ]);
  const blade = [polygon([...edge(-1), ...edge(1).toReversed()], OUTLINE)];
  return [
    ...put(turned(blade, -0.07), -0.2, 0, 0.72),
    ...put(turned(blade, 0.07), 0.2, 0, 0.8),
    ...blade,
  ];
}
