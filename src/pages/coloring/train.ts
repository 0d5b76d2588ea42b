import { range } from '../../base/lists.ts';
import { polar, sample, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { polygon } from '../../scene/shapes.ts';
import type { Canvas } from './canvas.ts';
import { child, fir, fish, house, scalloped, ticTacToe, tree } from './doodles.ts';
import { box, disc, OUTLINE, outline, put } from './outlines.ts';
import { daySky, ground, mountain, rolling, waves } from './scenery.ts';

const CARRIAGE = 4.3;
const ENGINE = 5.4;

/** A steam train on a bridge among mountains. */
export function drawTrain(canvas: Canvas): void {
  const { width, height, random } = canvas;
  const deck = Math.max(4.9, 0.62 * height);
  const river = height - 0.28 * (height - deck);
  const cars = Math.min(3, Math.floor((width - ENGINE - 1) / CARRIAGE));
  const front = (cars * CARRIAGE - ENGINE) / 2;
  const haircut = random.integer(0, 2);
  const parts = [
    ...range(cars).flatMap((n) => put(carriage(haircut + n + 1), front - (n + 1) * CARRIAGE, 0)),
    ...put(engine(haircut), front, 0),
  ];
  const train = put(parts, width / 2, deck, Math.min(1.05, 0.6 + height / 40));
  canvas.reserve(...train);
  mountains(canvas, deck);
  canvas.paint(ground(canvas, rolling(canvas, deck - 1.6, 0.15)));
  bridge(canvas, deck, river);
  canvas.paint(ground(canvas, waves(canvas, river)), ...train);
  daySky(canvas, deck - 2);
  const shoal = range(3).map(() => put(fish(), 0, 0, 0.85));
  if (height - river > 1.5) canvas.scatter(shoal, river + 0.4, height);
}

/** Each is tall enough for its snow to show above the train, or else is left out. */
function mountains(canvas: Canvas, deck: number): void {
  const { random } = canvas;
  const peaks = random.shuffled(canvas.across(5.3)).flatMap((middle, n) => {
    const x = middle + random.between(-0.6, 0.6);
    const lowest = deck * (n % 3 === 0 ? 0.22 : random.between(0.36, 0.46));
    const tries = range(Math.floor(lowest / 0.3)).map((step) =>
      mountain(canvas, x, lowest - 0.3 * step, deck),
    );
    return tries.find(([, snow]) => canvas.hasRoomFor(snow)) ?? [];
  });
  canvas.place(...peaks);
}

/** Stone arches from `deck` down into the river, with the far bank showing through them. */
function bridge(canvas: Canvas, deck: number, river: number): void {
  const { width, height, random } = canvas;
  const middles = canvas.across(Math.min(5.3, river - deck + 1.6));
  const half = width / middles.length / 2;
  const [stone, radius] = [0.19 * half, 0.7 * half];
  const spring = deck + 0.6 + stone + radius;
  const room = river - spring + radius;
  const things = random.shuffled([fir, tree, house]);
  canvas.paint(box(0, deck, width, height - deck), box(0, deck, width, 0.35));
  middles.forEach((x, n) => {
    const arc = (reach: number, from: number, to: number): Point[] =>
      sample(28, (part) => polar([x, spring], reach, from + part * (to - from)));
    const [left, right] = [x - radius, x + radius];
    const stones = range(7).map((place) => {
      const [from, to] = [place / 14 - 0.25, (place + 1) / 14 - 0.25];
      return polygon([...arc(radius, from, to), ...arc(radius + stone, to, from)], OUTLINE);
    });
    canvas.paint(
      polygon([[left, height], ...arc(radius, -0.25, 0.25), [right, height]], OUTLINE),
      ...stones,
    );
    if (room < 1.9) return;
    const bank = river - 0.2 * room;
    const size = Math.min(0.27 * room, 0.68 * radius);
    const island = sample(24, (part) => [
      left + 2 * radius * part,
      bank + (river + 0.4 - bank) * (2 * part - 1) ** 2,
    ]);
    canvas.paint(
      polygon(island, OUTLINE),
      ...put(things[n % things.length](), x, bank + 0.3 * size, size),
    );
  });
}

const wheel = (x: number, radius: number): Shape[] => [
  disc(x, -radius, radius),
  disc(x, -radius, 0.4 * radius),
];

const passenger = (x: number, y: number, haircut: number): Shape[] => [
  box(x - 0.7, y - 0.68, 1.4, 1.25, 0.18),
  ...put(child(haircut), x, y + 0.08, 0.43),
];

/** Its back is at the origin, and its coupling in front. */
const carriage = (haircut: number): Shape[] => [
  box(3.8, -1, 0.6, 0.22),
  box(0.1, -2.8, 3.7, 2.25),
  box(0.1, -1.1, 3.7, 0.55),
  outline('M -.1 -2.75 Q 0 -3.2 .6 -3.2 L 3.3 -3.2 Q 3.9 -3.2 4 -2.75'),
  ...passenger(1.1, -1.87, haircut),
  ...passenger(2.8, -1.87, haircut + 1),
  ...wheel(1, 0.45),
  ...wheel(2.9, 0.45),
];

const engine = (haircut: number): Shape[] => [
  ...[0, 1, 2].map((n) =>
    scalloped(
      [3.75 - 1.25 * n - 0.15 * n * n, -4.15 - 0.32 * n + 0.07 * n * n],
      0.32 + 0.09 * n,
      7,
      0.2,
      1.35,
    ),
  ),
  outline('M 3.7 -2.3 L 3.45 -3.35 L 4.45 -3.35 L 4.2 -2.3'),
  box(3.35, -3.6, 1.2, 0.3, 0.12),
  box(2.35, -2.95, 0.7, 1, 0.34),
  disc(4.85, -1.8, 0.3),
  box(1.6, -2.45, 3.25, 1.5, 0.45),
  box(3.75, -2.45, 0.3, 1.5),
  ...put(ticTacToe(), 2.9, -1.77, 0.85),
  box(0.1, -3.2, 1.9, 2.4),
  box(-0.1, -3.5, 2.3, 0.35, 0.15),
  ...passenger(1.05, -2.3, haircut),
  outline('M 4.55 -1 L 4.9 -1 L 5.5 -.15 L 4.55 -.15'),
  box(0.1, -1.1, 4.85, 0.4),
  ...wheel(1.05, 0.75),
  ...wheel(2.7, 0.45),
  ...wheel(3.85, 0.45),
];
