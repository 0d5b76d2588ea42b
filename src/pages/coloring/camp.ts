import { clamp, range } from '../../base/lists.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Canvas } from './canvas.ts';
import { child, fir, flower, ticTacToe } from './doodles.ts';
import { box, disc, flipped, outline, oval, pupil, put, stroke, turned } from './outlines.ts';
import { ground, mountain, rolling, stars } from './scenery.ts';

/** A tent and a campfire under the moon. */
export function drawCamp(canvas: Canvas): void {
  const { width, height, random } = canvas;
  const depth = height < 11 ? 2.7 : Math.min(0.45 * height, 9);
  const horizon = height - depth;
  const meadow = rolling(canvas, horizon, 0.2);
  // Where the meadow is deep, the fire is in front of the tent; else it is beside it.
  const ahead = clamp((depth - 5) / 3, 0, 1);
  const haircut = random.integer(0, 2);
  const circle = [
    ...put(toaster(haircut), -2.75, 0),
    ...put(flipped(toaster(haircut + 1)), 2.75, 0),
    ...fire(),
  ];
  const camp = [
    ...put(tent(), width / 2 - 4.05, horizon + clamp(0.5 * depth, 1.7, 2.8)),
    ...put(circle, width / 2 + 3.75, height - 0.5 - 0.7 * ahead, 0.93 + 0.09 * ahead),
  ];

  if (height > 13) {
    for (const share of random.shuffled([0.18, 0.5, 0.82])) {
      const top = (horizon - 3) * random.between(0.58, 0.7);
      canvas.place(...mountain(canvas, share * width, top, horizon + 0.5));
    }
  }
  canvas.paint(ground(canvas, meadow));
  for (const [n, x] of canvas.across(2.3).entries()) {
    const isBesideCamp = Math.abs(x - width / 2) > 8.4;
    const isBehindFire = depth > 4.9 && x > width / 2 + 0.5;
    if (isBesideCamp || isBehindFire)
      canvas.place(...put(fir(), x, meadow(x) + 0.35, n % 2 ? 1.32 : 1.1));
  }
  canvas.place(...camp);
  canvas.scatter([moon()], 0, Math.min(horizon, 5.5));
  stars(canvas, horizon - 0.3);
  const finds = [put(owl(), 0, 0, 1.1), mushroom(), flower(5), mushroom(), flower(6)];
  canvas.scatter([...finds, ...range(Math.round(depth)).map(grass)], horizon + 0.3, height);
}

const tent = (): Shape[] => [
  stroke('M 1.2 -3.7 L 1.2 -4.9'),
  outline('M 1.2 -4.9 L .1 -4.55 L 1.2 -4.2'),
  outline('M 1.2 -3.7 L -1.9 -3.5 Q -2.4 -1.6 -3.5 -.2 L -1 0 L 1.2 0'),
  ...put(ticTacToe(), -1.2, -2.1, 1.15),
  outline('M 1.2 -3.7 Q .2 -1.6 -1.1 0 L 3.5 0 Q 2.2 -1.6 1.2 -3.7'),
  outline('M 1.2 -2.6 L .4 0 L 2 0'),
  outline('M 1.2 -2.6 Q .6 -1.3 -.15 -.6 L .4 0'),
  outline('M 1.2 -2.6 Q 1.8 -1.3 2.55 -.6 L 2 0'),
];

function fire(): Shape[] {
  const log = [box(-1.1, -0.19, 2.2, 0.38, 0.18)];
  return [
    outline(
      'M 0 -.4 C -1.1 -.4 -1 -1.3 -.65 -1.85 L -.4 -1.45 Q -.45 -2.1 .1 -2.6 Q .15 -2 .45 -1.55 L .68 -1.85 C 1 -1.2 1.05 -.4 0 -.4',
    ),
    outline('M 0 -.45 C -.7 -.5 -.35 -1.1 0 -1.5 C .35 -1.1 .7 -.5 0 -.45'),
    ...[0.035, -0.035].flatMap((turns) => put(turned(log, turns), 0, -0.38)),
  ];
}

/** A child on a log, who toasts a marshmallow to the right. */
const toaster = (haircut: number): Shape[] => [
  disc(-0.15, -0.48, 0.48),
  disc(-0.15, -0.48, 0.22),
  outline('M .62 -.3 L 1.05 -.3 Q 1.4 -.25 1.4 0 L .62 0'),
  outline(
    'M -.55 -1.4 L .65 -1.4 Q 1.08 -1.4 1.08 -1 L 1.08 -.3 L .6 -.3 L .6 -.9 L -.25 -.9 Q -.6 -.9 -.55 -1.4',
  ),
  outline('M -.6 -1.3 Q -.65 -2.4 -.1 -2.45 Q .45 -2.4 .45 -1.3'),
  stroke('M .7 -1.75 L 1.8 -2.6'),
  ...put(turned([box(-0.24, -0.18, 0.48, 0.36, 0.1)], -0.105), 1.85, -2.64),
  disc(0.78, -1.82, 0.17),
  outline('M -.05 -2.15 L .66 -2 L .66 -1.62 L -.1 -1.72 C -.35 -1.8 -.3 -2.2 -.05 -2.15'),
  ...put(child(haircut), -0.08, -2.9, 0.6),
];

const moon = (): Shape[] => [
  outline('M .5 -1.7 C -2.1 -1.8 -2.2 1.7 .3 1.75 Q 1.2 1.75 1.7 1 C -.1 1.3 -.9 -.7 .5 -1.7'),
  stroke('M -1 -.15 Q -.8 .1 -.55 -.1 M -.65 .65 Q -.35 1 .05 .82'),
];

const owl = (): Shape[] => [
  outline('M -.75 0 Q -.55 -.3 -.55 -.8 L .55 -.8 Q .55 -.3 .75 0'),
  outline(
    'M -.6 -2.6 L -.25 -2.35 L .25 -2.35 L .6 -2.6 C .9 -1.5 .8 -.8 0 -.8 C -.8 -.8 -.9 -1.5 -.6 -2.6',
  ),
  stroke('M -.73 -1.6 Q -.25 -1.4 -.35 -.86 M .73 -1.6 Q .25 -1.4 .35 -.86'),
  ...[-0.28, 0.28].flatMap((x) => [disc(x, -1.95, 0.27), pupil(x, -1.95, 0.1)]),
  outline('M -.12 -1.7 L .12 -1.7 L 0 -1.45'),
];

const mushroom = (): Shape[] => [
  box(-0.2, -0.6, 0.4, 0.6, 0.14),
  outline('M -.7 -.5 C -.65 -1.45 .65 -1.45 .7 -.5'),
  oval(-0.25, -0.78, 0.15, 0.13),
  oval(0.22, -0.88, 0.15, 0.13),
];

const grass = (): Shape[] => [stroke('M -.15 0 L -.32 -.3 M 0 0 L 0 -.42 M .15 0 L .32 -.3')];
