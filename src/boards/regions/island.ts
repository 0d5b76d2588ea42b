import { range } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import {
  add,
  centroid,
  distance,
  edges,
  heading,
  mix,
  polar,
  sample,
  sine,
  subtract,
  times,
  type Point,
  type Polygon,
} from '../../scene/geometry.ts';
import { polygon } from '../../scene/shapes.ts';
import { clip } from './cutting.ts';
import { seaMarks } from './sea.ts';
import type { RegionGenerator, Sketch } from './sketch.ts';

// The island is drawn so that an average section has an area of 1.
const WIDTH_OVER_HEIGHT = 1.6;
const SMOOTHING_ROUNDS = 6;
const SHORTEST_EDGE = 0.38;
const COAST_CORNERS = 11;

export const islandGenerator: RegionGenerator = {
  name: 'island',
  version: 1,
  range: [6, 80],
  lineWidth: 1.1,
  wash: 'green',
  mayTurn: true,
  leastRoom: 0.64,
  styles: 1,
  // The usual island fits across A5, and two small ones fit side by side on A4.
  widest: (count) => (count <= 18 ? 9.2 : count <= 45 ? 13.3 : Infinity),

  sketch(count, _style, random): Sketch | undefined {
    const land = landOutline(count, random);
    const { corners, sections } = weld(evenCells(land, count, random));
    lengthenShortEdges(corners, sections);
    const coast = coastOf(sections);
    if (!coast) return undefined;
    const bend = bending(random);
    const draw = (loop: readonly number[]): Polygon =>
      edges(loop.map((corner) => corners[corner])).flatMap(([from, to]) =>
        sample(Math.ceil(distance(from, to) * 7), (part) => bend(mix(from, to, part))).slice(1),
      );
    const shore = draw(coast);
    return {
      outlines: sections.map(draw),
      behind: seaMarks(shore, random),
      inFront: [polygon(shore, { stroke: { width: 2.6 } })],
    };
  },
};

/** A convex shape between an oval and a rectangle, which fills a page well. */
function landOutline(count: number, random: Random): Polygon {
  const halfHeight = Math.sqrt(count / (3.35 * WIDTH_OVER_HEIGHT));
  return range(COAST_CORNERS).map((corner) => {
    const [x, y] = polar([0, 0], 1, (corner + random.between(-0.25, 0.25)) / COAST_CORNERS);
    const reach = halfHeight / Math.sqrt(Math.sqrt(1 - 1.4 * x * x * y * y));
    return [x * reach * WIDTH_OVER_HEIGHT, y * reach];
  });
}

/** Voronoi cells, evened out by moving each site to the middle of its cell (Lloyd's method). */
function evenCells(land: Polygon, count: number, random: Random): Polygon[] {
  const cellsOf = (sites: readonly Point[]): Polygon[] =>
    sites.map((site) =>
      sites.reduce(
        (cell, other) =>
          other === site ? cell : clip(cell, mix(site, other, 0.5), subtract(other, site)),
        land,
      ),
    );
  // A golden-angle spiral covers the land evenly; the jitter hides it.
  const spin = random.fraction();
  let cells = cellsOf(
    range(count).map((index) => {
      const turns = spin + index * 0.381966 + random.between(-0.06, 0.06);
      const side = (turns % 1) * COAST_CORNERS;
      const corner = Math.floor(side + COAST_CORNERS) % COAST_CORNERS;
      const shore = mix(...edges(land)[corner], side - Math.floor(side));
      return times(shore, Math.sqrt((index + random.between(0.1, 0.9)) / count));
    }),
  );
  for (let round = 0; round < SMOOTHING_ROUNDS; round++) cells = cellsOf(cells.map(centroid));
  return cells;
}

/** Gives cells their corners in common, so that moving one moves it for all. */
function weld(cells: readonly Polygon[]): { corners: Point[]; sections: number[][] } {
  const corners: Point[] = [];
  const indexOf = (point: Point): number => {
    const known = corners.findIndex((corner) => distance(corner, point) < 1e-7);
    return known >= 0 ? known : corners.push(point) - 1;
  };
  return { corners, sections: cells.map((cell) => [...new Set(cell.map(indexOf))]) };
}

const sidesOf = (loop: readonly number[]): [number, number][] =>
  loop.map((corner, index) => [corner, loop[(index + 1) % loop.length]]);

function lengthenShortEdges(corners: Point[], sections: readonly number[][]): void {
  const sides = sections.flatMap(sidesOf);
  for (let round = 0; round < 12; round++) {
    for (const [a, b] of sides) {
      const lack = SHORTEST_EDGE - distance(corners[a], corners[b]);
      if (lack <= 0) continue;
      const push = times(heading(corners[a], corners[b]), lack / 4);
      corners[a] = subtract(corners[a], push);
      corners[b] = add(corners[b], push);
    }
  }
}

/** The corners along the sides that belong to one section only. */
function coastOf(sections: readonly number[][]): number[] | undefined {
  const sides = sections.flatMap(sidesOf);
  const known = new Set(sides.map((side) => side.join()));
  const next = new Map(sides.filter(([a, b]) => !known.has([b, a].join())));
  const coast = [...next.keys()].slice(0, 1);
  while (coast.length < next.size) coast.push(next.get(coast[coast.length - 1]) ?? -1);
  return new Set(coast).size === next.size && !coast.includes(-1) ? coast : undefined;
}

/** A gentle ripple of the whole plane: it bends every border without changing what touches what. */
function bending(random: Random): (point: Point) => Point {
  const ripples = [6, 4.2, 2.6, 1.7, 1.2, 0.9, 0.7].map((length) => {
    const turns = random.fraction();
    return {
      across: polar([0, 0], 1 / length, turns),
      push: polar([0, 0], length * (length > 2 ? 0.04 : 0.028), turns + 0.25),
      phase: random.fraction(),
    };
  });
  return ([x, y]) => {
    for (const { across, push, phase } of ripples) {
      const height = sine(x * across[0] + y * across[1] + phase);
      x += push[0] * height;
      y += push[1] * height;
    }
    return [x, y];
  };
}
