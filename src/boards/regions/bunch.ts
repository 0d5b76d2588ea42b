import { minBy, range, sortBy } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import {
  add,
  area,
  circlePolygon,
  cross,
  distance,
  dot,
  heading,
  polar,
  sideways,
  sine,
  times,
  type Point,
  type Polygon,
} from '../../scene/geometry.ts';
import { polygon } from '../../scene/shapes.ts';
import { clip } from './cutting.ts';
import type { RegionGenerator, Sketch } from './sketch.ts';
import type { Circle } from './survey.ts';
import { vine } from './vine.ts';

// Distances between two grapes' centers, as shares of the sum of their radii. Grapes are either
// pressed together firmly enough to share a clear border, or well apart.
const PRESSED = 0.925;
const PRESSED_RANGE = [0.87, 0.937];
const APART = 1.28;

const FEWEST_WITH_A_GAP = 12;

const SIZE_SPREAD = 0.12;
const SIZES_TRIED = 16;

/** With more nooks than this near the middle blocked, the bunch would grow ragged. */
const NOOKS_PER_GRAPE = 0.3;

/** A hole among more grapes than this would look like a grape that has been filled in. */
const MOST_AROUND_A_HOLE = 5;

export const bunchGenerator: RegionGenerator = {
  name: 'bunch',
  version: 1,
  range: [6, 50],
  lineWidth: 1.3,
  wash: 'purple',
  leastRoom: 0.85,
  styles: 1,

  sketch(count, _style, random): Sketch | undefined {
    const grapes = growBunch(count, random);
    if (!grapes) return undefined;
    const holes = gaps(grapes);
    if (holes.some((hole) => hole.length > MOST_AROUND_A_HOLE)) return undefined;
    const stalk = minBy(grapes, ({ center: [x, y] }) => y + 0.8 * Math.abs(x));
    const top = Math.min(...grapes.map(({ center, radius }) => center[1] - radius));
    return {
      outlines: grapes.map((grape) => pressedOutline(grape, grapes)),
      behind: [
        ...vine(stalk.center, top, Math.min(1, Math.sqrt(count) / 5), random),
        ...holes.map((hole) => polygon(hole, { fill: 'black' })),
      ],
      inFront: [],
    };
  },
};

const spacing = (a: Circle, b: Circle): number =>
  distance(a.center, b.center) / (a.radius + b.radius);

const arePressed = (a: Circle, b: Circle): boolean => a !== b && spacing(a, b) < 1;

/** The gap beside two grapes, with the `place` of a usual grape in it. */
const nookOf = (a: Circle, b: Circle): Record<'a' | 'b' | 'place', Circle> => ({
  a,
  b,
  place: nestle(a, b, 1),
});

/** Adds one grape at a time, in the nook that best keeps the shape of a bunch. */
function growBunch(count: number, random: Random): Circle[] | undefined {
  const sway = random.between(-0.12, 0.12);
  const grapes = firstGrapes(count, random);
  const fits = (grape: Circle): boolean =>
    grapes.every((other) => isClearCut(spacing(grape, other)));
  let nooks = grapes.flatMap((a) =>
    grapes.filter((b) => arePressed(a, b)).map((b) => nookOf(a, b)),
  );
  while (grapes.length < count) {
    nooks = nooks.filter(({ place }) => grapes.every((other) => spacing(place, other) > 0.6));
    // The usual sizes come first. The extreme ones are for nooks that nothing else fits.
    const radii = range(SIZES_TRIED).map(
      (tried) => 1 + SIZE_SPREAD * random.between(-1, 1.3) * Math.min(1, 0.45 + tried / 8),
    );
    const best = sortBy(nooks, ({ place }) => outwardness(place.center, sway)).slice(
      0,
      Math.ceil(count * NOOKS_PER_GRAPE),
    );
    let next: Circle | undefined;
    for (const { a, b } of best) next ??= radii.map((radius) => nestle(a, b, radius)).find(fits);
    if (!next) return undefined;
    const near = grapes.filter((other) => spacing(next, other) < 1.7);
    for (const other of near) nooks.push(nookOf(next, other), nookOf(other, next));
    grapes.push(next);
  }
  return grapes;
}

/** Two or three in a huddle, or four around a gap, which keeps the bunch from being a honeycomb. */
function firstGrapes(count: number, random: Random): Circle[] {
  if (count < FEWEST_WITH_A_GAP)
    return [-PRESSED, PRESSED].map((x) => ({ center: [x, 0], radius: 1 }));
  const size = random.pick([2, 3, 4, 4, 4]);
  const tilt = random.fraction();
  const middle: Point = [random.between(-0.8, 0.8), random.between(-0.5, 1.5)];
  return range(size).map((n) => ({
    center: polar(middle, PRESSED / sine(0.5 / size), tilt + n / size),
    radius: 1,
  }));
}

function isClearCut(share: number): boolean {
  return share >= APART || (share >= PRESSED_RANGE[0] && share <= PRESSED_RANGE[1]);
}

/** A grape pressed against both `a` and `b`, on the right of the way from one to the other. */
function nestle(a: Circle, b: Circle, radius: number): Circle {
  const [toA, toB] = [PRESSED * (a.radius + radius), PRESSED * (b.radius + radius)];
  const apart = distance(a.center, b.center);
  const along = (toA * toA - toB * toB + apart * apart) / (2 * apart);
  const out = Math.sqrt(Math.max(0, toA * toA - along * along));
  const way = heading(a.center, b.center);
  return { center: add(a.center, add(times(way, along), times(sideways(way), out))), radius };
}

/** Grows with the size of the smallest bunch, broad above and tapering below, to hold a point. */
function outwardness([x, y]: Point, sway: number): number {
  const across = Math.abs(x - sway * Math.max(0, y));
  const shoulder = Math.sqrt(0.62 * across * across + 1.5 * Math.min(0, y) * Math.min(0, y));
  return Math.max(shoulder, 0.92 * across + 0.46 * y);
}

/** A circle, flattened wherever another presses on it. */
function pressedOutline(grape: Circle, grapes: readonly Circle[]): Polygon {
  return grapes
    .filter((other) => arePressed(grape, other))
    .reduce<Polygon>(
      (outline, other) => {
        const apart = distance(grape.center, other.center);
        const lead = grape.radius * grape.radius - other.radius * other.radius;
        const way = heading(grape.center, other.center);
        return clip(outline, add(grape.center, times(way, (apart + lead / apart) / 2)), way);
      },
      circlePolygon(grape.center, grape.radius),
    );
}

/** For each hole in the bunch, the polygon through the centers of the grapes around it. */
function gaps(grapes: readonly Circle[]): Polygon[] {
  const touching = (grape: Circle): Circle[] => grapes.filter((g) => arePressed(grape, g));
  const sharpestRight = (from: Circle, at: Circle): Circle =>
    minBy(touching(at), (next) => {
      const [back, on] = [heading(at.center, from.center), heading(at.center, next.center)];
      // Orders the ways on by their angle from the way back, without trigonometry.
      return next === from ? 4 : cross(on, back) > 0 ? 1 - dot(on, back) : 3 + dot(on, back);
    });
  const walk = (first: Circle, second: Circle): Circle[] => {
    const around = [first, second];
    for (;;) {
      const next = sharpestRight(around[around.length - 2], around[around.length - 1]);
      if (around.at(-1) === first && next === second) return around.slice(0, -1);
      around.push(next);
    }
  };
  return grapes
    .flatMap((first) => touching(first).map((second) => walk(first, second)))
    .filter((around) => around.every((g) => grapes.indexOf(g) >= grapes.indexOf(around[0])))
    .map((around) => around.map(({ center }) => center))
    .filter((outline) => area(outline) > 0);
}
