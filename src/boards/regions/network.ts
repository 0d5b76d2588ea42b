import { pairs, range } from '../../base/lists.ts';
import { Random } from '../../base/random.ts';
import {
  add,
  circlePolygon,
  distance,
  distanceToSegment,
  heading,
  polar,
  times,
  type Point,
} from '../../scene/geometry.ts';
import { line } from '../../scene/shapes.ts';
import { stepsFrom, type Graph } from '../graph.ts';
import type { RegionArt } from './region-board.ts';

const LAYOUTS_TRIED = 6;
const ROUNDS = 120;

// Circles are 1 across.
const CENTER_TO_CENTER = 1.4;
const CENTER_TO_LINE = 0.62;

/** A board that has only its neighbors, as numbered circles joined by lines. */
export function networkArt(graph: Graph): RegionArt {
  const nodes = range(graph.length);
  const links = pairs(nodes).filter(([a, b]) => graph[a].includes(b));
  // Dots on a circle never lie on each other's lines, so that layout works when no other does.
  const onCircle = nodes.map((node) => polar([0, 0], 1, node / nodes.length));
  const [centers] = [...range(LAYOUTS_TRIED).map((n) => relaxed(graph, n)), onCircle]
    .map((points) => spread(points, links))
    .filter((points) => points.flat().every(Number.isFinite))
    .toSorted((a, b) => extent(a) - extent(b));
  return {
    regions: centers.map((center) => ({
      center,
      radius: 0.5,
      outline: circlePolygon(center, 0.5),
    })),
    lineWidth: 1.3,
    behind: links.map(([a, b]) => line([centers[a], centers[b]], { width: 1.3 })),
    inFront: [],
  };
}

/** Stress majorization: moves each node toward where its distances match those in the graph. */
function relaxed(graph: Graph, attempt: number): Point[] {
  const random = new Random('network', attempt);
  const apart = Math.sqrt(graph.length);
  const steps = graph.map((_, node) =>
    stepsFrom(graph, node).map((n) => (n < Infinity ? n : apart)),
  );
  const points = graph.map((): Point => [random.fraction(), random.fraction()]);
  for (let round = 0; round < ROUNDS && graph.length > 1; round++) {
    points.forEach((point, node) => {
      let pull: Point = [0, 0];
      let total = 0;
      points.forEach((other, index) => {
        if (index === node) return;
        const wanted = steps[node][index];
        // Far nodes count fully at first, which unfolds the drawing, and then less.
        const weight = round < ROUNDS / 2 ? 1 : 1 / (wanted * wanted);
        pull = add(pull, times(add(other, times(heading(other, point), wanted)), weight));
        total += weight;
      });
      points[node] = times(pull, 1 / total);
    });
  }
  return points;
}

/** Scales a layout until no circle crowds another, or a line that is not its own. */
function spread(points: readonly Point[], links: readonly [number, number][]): Point[] {
  let factor = 0;
  for (const [a, b] of pairs(points)) factor = Math.max(factor, CENTER_TO_CENTER / distance(a, b));
  for (const [a, b] of links) {
    points.forEach((point, node) => {
      if (node === a || node === b) return;
      factor = Math.max(factor, CENTER_TO_LINE / distanceToSegment(point, points[a], points[b]));
    });
  }
  return points.map((point) => times(point, factor));
}

function extent(points: readonly Point[]): number {
  return pairs(points).reduce((most, [a, b]) => Math.max(most, distance(a, b)), 0);
}
