import { range } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Canvas } from './canvas.ts';
import { balloon, child, ticTacToe, tree } from './doodles.ts';
import {
  box,
  disc,
  flipped,
  inside,
  outline,
  oval,
  put,
  stripe,
  stroke,
  turned,
} from './outlines.ts';
import { daySky } from './scenery.ts';

const HOUSE = 2;

/** A plane over the roofs of a town. */
export function drawPlane(canvas: Canvas): void {
  const { width, height, random } = canvas;
  const street = height > 13 ? height - 1.9 : height;
  const floors = Math.max(1, Math.round(height / 6.5));
  const places = canvas.across(height > 10 ? 2.3 : 2.1);
  const size = (width - 0.6) / places.length / (HOUSE + 0.35);
  const tower = random.pick([1, places.length - 2]);
  const [firstRoof, park] = [random.integer(0, 3), places.length - 1 - tower];
  places.forEach((x, n) => {
    const storeys = Math.max(0, floors - random.integer(1, 2));
    const lot =
      n % 7 === park % 7 ? put(tree(), 0, 0, 1.2) : building(storeys, firstRoof + n, random);
    const thing = n === tower ? clockTower(floors) : lot;
    canvas.place(...put(thing, 0.3 + x * (1 - 0.6 / width), street, size));
  });
  if (street < height) {
    canvas.paint(box(0, street, width, height - street), box(0, street, width, 0.3));
    for (const x of canvas.across(5.3))
      canvas.paint(
        ...put(
          random.chance(0.5) ? car() : flipped(car()),
          x + random.between(-1, 1),
          height - 0.2,
        ),
      );
  }

  const roofs = street - size * (floors + 1.9);
  const flying = turned(plane(random.integer(0, 2)), -random.between(0.005, 0.025));
  const scale = Math.min(1.3, 0.45 + roofs / 14);
  const x = width / 2 + (tower === 1 ? 1 : -1) * random.between(0.3, 0.9);
  canvas.place(...put(flying, x, Math.max(0.62 * roofs, roofs - 4), scale));
  daySky(canvas, roofs + 1, ...(height > 16 ? [put(balloon(), 0, 0, 0.85)] : []));
}

function plane(haircut: number): Shape[] {
  const body = outline(
    'M -4.6 -.75 Q -2.6 -1.25 -1 -1.25 L 2.2 -1.25 C 3.4 -1.25 4.5 -.6 4.5 .15 C 4.5 .9 3.4 1.2 2.2 1.2 L -.8 1.2 C -2.4 1.2 -4 .3 -4.6 -.2 Q -4.9 -.5 -4.6 -.75',
  );
  const windows = [-1.7, -0.2, 1.3].flatMap((x, n) => [
    disc(x, -0.37, 0.66),
    ...put(child(haircut + n + 1), x, -0.31, 0.4),
  ]);
  return [
    outline('M 1.5 -1 L .1 -2.35 Q -.5 -2.65 -1 -2.35 L -.6 -1'),
    outline(
      'M -4.5 -.5 L -4.95 -2.5 Q -4.9 -2.8 -4.4 -2.8 L -3.8 -2.8 Q -3.4 -2.8 -3.2 -2.45 L -2.3 -.8',
    ),
    ...put(ticTacToe(), -3.85, -1.85, 0.95),
    oval(4.75, -0.8, 0.22, 0.85),
    oval(4.75, 1.1, 0.22, 0.85),
    body,
    stripe(body, 0.72, 2),
    inside(body, box(2.25, -2, 3, 2.25, 0.3)),
    ...put(child(haircut), 2.9, -0.33, 0.4),
    outline('M 4.42 -.2 Q 5.2 -.1 5.3 .15 Q 5.2 .4 4.42 .5'),
    ...windows,
    outline('M 1.7 .72 Q .6 .3 -.7 .72 L -1.9 2.3 Q -1.9 2.65 -1.2 2.6 Q -.6 2.6 -.2 2.3'),
    disc(-0.3, 1.45, 0.42),
    disc(-0.3, 1.45, 0.2),
    outline('M -3.1 -.35 Q -3.6 -.55 -4.2 -.4 L -5.1 .45 Q -4.8 .75 -4.2 .5'),
  ];
}

const door = (x: number): Shape =>
  outline(
    `M ${x - 0.3} 0 L ${x - 0.3} -.6 C ${x - 0.3} -1 ${x + 0.3} -1 ${x + 0.3} -.6 L ${x + 0.3} 0`,
  );

/** Each sits on a wall whose top is at the origin. */
const ROOFS: readonly (() => Shape[])[] = [
  () => [box(0.45, -0.95, 0.3, 0.7), outline('M -1.1 0 L 0 -1.1 L 1.1 0'), disc(0, -0.4, 0.2)],
  () => [
    outline('M -1.1 0 L -.7 -.75 L .7 -.75 L 1.1 0'),
    stroke('M -.37 0 L -.23 -.75 M .37 0 L .23 -.75'),
  ],
  () => [
    outline(
      'M -1 0 L -1 -.35 L -.65 -.35 L -.65 -.7 L -.3 -.7 L -.3 -1.05 L .3 -1.05 L .3 -.7 L .65 -.7 L .65 -.35 L 1 -.35 L 1 0',
    ),
  ],
  () => [outline('M -.8 0 C -.8 -1.25 .8 -1.25 .8 0'), box(-1.1, -0.25, 2.2, 0.25)],
];

function building(storeys: number, roof: number, random: Random): Shape[] {
  const top = -1.3 - storeys;
  const side = random.pick([-0.45, 0.45]);
  const corner = random.pick([0, 0.2]);
  const pane = (x: number, y: number): Shape => box(x - 0.27, y, 0.54, 0.6, corner);
  return [
    box(-HOUSE / 2, top, HOUSE, -top),
    ...put(ROOFS[roof % ROOFS.length](), 0, top),
    ...range(storeys).flatMap((n) => [pane(-0.45, -2 - n), pane(0.45, -2 - n)]),
    door(side),
    pane(-side, -1),
  ];
}

function clockTower(storeys: number): Shape[] {
  const top = -1.7 - storeys;
  const belfry = [
    outline('M -1 0 L 0 -1.4 L 1 0'),
    disc(0, 0.8, 0.56),
    stroke('M 0 .42 L 0 .8 L .28 .92'),
  ];
  return [
    box(-0.8, top, 1.6, -top),
    ...put(belfry, 0, top),
    ...range(storeys - 1).map((n) => box(-0.22, -2 - n, 0.44, 0.7, 0.2)),
    door(0),
  ];
}

const car = (): Shape[] => [
  outline('M -.9 -.7 Q -.7 -1.3 -.2 -1.3 L .2 -1.3 Q .55 -1.3 .8 -.7'),
  stroke('M -.05 -1.3 L -.05 -.7'),
  box(-1.25, -0.8, 2.6, 0.55, 0.22),
  disc(-0.65, -0.27, 0.27),
  disc(0.75, -0.27, 0.27),
];
