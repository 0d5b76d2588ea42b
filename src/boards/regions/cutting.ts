import { bounds, distance, mix, type Point, type Polygon } from '../../scene/geometry.ts';

/** Lets a knife that passes exactly through a corner count as one crossing, not as none or two. */
const SLACK = 1e-9;

/** An open line that starts and ends outside the polygon it cuts. */
export type Knife = readonly Point[];

export interface Crossing {
  readonly point: Point;
  /** The index of the segment crossed, plus the share of the way along it. */
  readonly onKnife: number;
  readonly onPolygon: number;
}

/** Where a knife crosses a polygon's outline, in the knife's order. */
export function crossings(polygon: Polygon, knife: Knife): Crossing[] {
  const found: Crossing[] = [];
  const { x, y, width, height } = bounds(knife);
  polygon.forEach((a, edge) => {
    const b = polygon[(edge + 1) % polygon.length];
    if (Math.max(a[0], b[0]) < x - SLACK || Math.min(a[0], b[0]) > x + width + SLACK) return;
    if (Math.max(a[1], b[1]) < y - SLACK || Math.min(a[1], b[1]) > y + height + SLACK) return;
    // Spelled out, because a window asks this a million times.
    const sideX = b[0] - a[0];
    const sideY = b[1] - a[1];
    for (let segment = 0; segment + 1 < knife.length; segment++) {
      const from = knife[segment];
      const bladeX = knife[segment + 1][0] - from[0];
      const bladeY = knife[segment + 1][1] - from[1];
      const offsetX = a[0] - from[0];
      const offsetY = a[1] - from[1];
      const slant = bladeX * sideY - bladeY * sideX;
      const alongBlade = (offsetX * sideY - offsetY * sideX) / slant;
      const alongSide = (offsetX * bladeY - offsetY * bladeX) / slant;
      if (!isShare(alongBlade) || !isShare(alongSide)) continue;
      const point = mix(a, b, alongSide);
      if (found.some((other) => distance(other.point, point) < 100 * SLACK)) continue;
      const onPolygon = edge + Math.min(Math.max(alongSide, 0), 1 - SLACK);
      found.push({ point, onKnife: segment + alongBlade, onPolygon });
    }
  });
  return found.toSorted((first, second) => first.onKnife - second.onKnife);
}

const isShare = (share: number): boolean => share >= -SLACK && share <= 1 + SLACK;

export interface Cut {
  /** The pieces on the left and on the right of someone who walks along the knife. */
  readonly left: Polygon;
  readonly right: Polygon;
  readonly ends: readonly [Point, Point];
}

/** Cuts a clockwise polygon in two; undefined unless the knife goes in once and out once. */
export function cut(polygon: Polygon, knife: Knife): Cut | undefined {
  const found = crossings(polygon, knife);
  if (found.length !== 2) return undefined;
  const [entry, exit] = found;
  const inside = knife.filter((_, index) => index > entry.onKnife && index < exit.onKnife);
  return {
    left: [...outlineBetween(polygon, entry, exit), ...inside.toReversed()],
    right: [...outlineBetween(polygon, exit, entry), ...inside],
    ends: [entry.point, exit.point],
  };
}

/** The outline clockwise from one crossing to another, or all the way round to the same one. */
export function outlineBetween(polygon: Polygon, from: Crossing, to: Crossing): Point[] {
  const end = to.onPolygon + (to.onPolygon > from.onPolygon ? 0 : polygon.length);
  const points = [from.point];
  for (let corner = Math.floor(from.onPolygon) + 1; corner < end; corner++) {
    points.push(polygon[corner % polygon.length]);
  }
  return [...points, to.point];
}

/** The part of a convex polygon on the near side of the line through `point` across `normal`. */
export function clip(polygon: Polygon, point: Point, normal: Point): Polygon {
  // Spelled out, because an island asks this a million times.
  const beyond = (corner: Point): number =>
    (corner[0] - point[0]) * normal[0] + (corner[1] - point[1]) * normal[1];
  let inside = 0;
  while (inside < polygon.length && beyond(polygon[inside]) <= 0) inside++;
  if (inside === polygon.length) return polygon;
  const kept: Point[] = [];
  for (let index = 0; index < polygon.length; index++) {
    const a = polygon[index];
    const b = polygon[(index + 1) % polygon.length];
    const from = beyond(a);
    const to = beyond(b);
    if (from <= 0) kept.push(a);
    if (from <= 0 !== to <= 0) kept.push(mix(a, b, from / (from - to)));
  }
  return kept;
}
