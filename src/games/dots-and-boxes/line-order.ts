import { memoize, range, sortBy } from '../../base/lists.ts';
import type { Lines } from './lines.ts';

/** Measured in half boxes: a place along one axis, and the size of the part that it lies in. */
type Span = readonly [place: number, size: number];

/** Beyond the number of any cut. */
const AFTER_CUTS = 2 ** 16;

/**
 * For each line, its place in the order of search. First come the lines that cut the board in half,
 * then those that cut each half in half, and so on: small parts have fewer shapes than one whole.
 */
export const labelsOf = memoize((lines: Lines): number[] => {
  const { columns, rows } = lines.boxes;
  const order = sortBy(range(lines.count), (line) => {
    const [from, to] = lines.ends[line].map((dot) => lines.dots.point(dot));
    const x: Span = [from[0] + to[0], 2 * columns];
    const y: Span = [from[1] + to[1], 2 * rows];
    if (lines.boxesOf[line].length === 2) return placeInCuts(x, y, 1);
    return AFTER_CUTS + (columns > rows ? placeOnEdge(x, y) : placeOnEdge(y, x));
  });
  const labels = range(lines.count);
  order.forEach((line, place) => (labels[line] = place));
  return labels;
});

const offCenter = ([place, size]: Span): number => Math.abs(place - size / 2);

/** Cuts are numbered from 1, with 2n and 2n + 1 on the two sides of n. Each is made from its ends. */
function placeInCuts(along: Span, across: Span, cut: number): number {
  const [place, size] = along;
  if (size < across[1]) return placeInCuts(across, along, cut);
  const middle = 2 * Math.floor(size / 4);
  if (place < middle) return placeInCuts([place, middle], across, 2 * cut);
  if (place > middle) return placeInCuts([place - middle, size - middle], across, 2 * cut + 1);
  return cut - offCenter(across) / across[1];
}

/** Lines on the edge cut nothing, so they come last, from the board's waist outwards. */
function placeOnEdge(along: Span, across: Span): number {
  return offCenter(along) - offCenter(across) / across[1];
}
