import { maxBy, range } from '../../base/lists.ts';
import { MARK } from '../../boards/ink.ts';
import { legalMoves } from '../../engine/play.ts';
import type { PencilMark } from '../../games/warm-ups.ts';
import { detailOf } from '../../puzzles/warm-up/solution.ts';
import {
  add,
  distance,
  distanceToSegment,
  heading,
  mix,
  polar,
  times,
  type Point,
} from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { arrow, circle, flatten, line } from '../../scene/shapes.ts';
import type { NumberedPuzzle } from '../puzzle/numbered-puzzle.ts';
import { answerMarks, ballotOf } from './pictures.ts';

// What a sample adds to its answer, for a child who cannot read about it.

const PEN = { width: 2.6 };
const HALO = { width: 6, ink: 'white' } as const;
const HEAD = 0.32;

/** An arrow that only points is this long, and keeps this far from its mark. */
const POINTER = { length: 0.72, gap: 0.1 };

/** A longer one would hide too much of the board. */
const LONGEST_ARROW = 3.2;

const SIGN_RADIUS = 0.27;

const stepFrom = (from: Point, toward: Point, length: number): Point =>
  add(from, times(heading(from, toward), length));

/** With a white edge, so that it shows over a board's lines. */
function arrowAlong(way: readonly Point[]): Shape[] {
  const [before, tip] = way.slice(-2);
  const shaft = [...way.slice(0, -1), stepFrom(tip, before, HEAD)];
  return [line(shaft, HALO), line(shaft, PEN), arrow(before, tip, PEN, HEAD)[1]];
}

/** A way, less the ends that its piece and its mark take up. */
const trimmed = (way: readonly Point[], start: number, end: number): Point[] => [
  stepFrom(way[0], way[1], start),
  ...way.slice(1, -1),
  stepFrom(way[way.length - 1], way[way.length - 2], end),
];

/** An arrow at a mark, from the side where it hides least. */
function pointer({ at, radius }: PencilMark, ink: readonly Point[]): Point[] {
  const gap = (radius ?? 0) + POINTER.gap;
  const ways = range(16).map((turn) =>
    [gap + POINTER.length, gap].map((out) => polar(at, out, (turn + 2) / 16)),
  );
  return maxBy(ways, ([tail, tip]) =>
    Math.min(0.3, ...ink.map((point) => distanceToSegment(point, tail, mix(tail, tip, 0.6)))),
  );
}

/** Points all along some shapes, close enough together to steer by. */
function inkOf(shapes: readonly Shape[]): Point[] {
  return shapes.flatMap((shape) => {
    if (shape.kind === 'text')
      return [shape.at, ...range(6).map((n) => polar(shape.at, 0.2, n / 6))];
    const points = flatten(shape.steps);
    return points.slice(1).flatMap((to, index) => {
      const steps = Math.ceil(distance(points[index], to) / 0.15);
      return range(steps).map((step) => mix(points[index], to, step / steps));
    });
  });
}

/** From what decides a finished game to the winner's mark, or else at each answer. */
export function arrowsFor(puzzle: NumberedPuzzle, drawn: readonly Shape[]): Shape[] {
  const { task, winner } = detailOf(puzzle);
  const { warmUps } = puzzle.position.game;
  const deciding = (task === 'who-won' ? ballotOf(puzzle) : [])
    .filter(({ player, sumAt }) => sumAt ?? player === winner)
    .map(({ player, at, sumAt }) => [warmUps?.decider?.(puzzle.state, player), sumAt ?? at]);
  const isShort = (way: (Point | undefined)[]): way is Point[] =>
    way[0] !== undefined && way[1] !== undefined && distance(way[0], way[1]) <= LONGEST_ARROW;
  if (deciding.length > 0 && deciding.every(isShort)) {
    return deciding.flatMap((way) => arrowAlong(trimmed(way, 0.33, 0.58)));
  }
  const ink = inkOf(drawn);
  return answerMarks(puzzle).flatMap((mark) => {
    const shapes = arrowAlong(mark.way ? trimmed(mark.way, 0.27, 0.2) : pointer(mark, ink));
    ink.push(...inkOf(shapes));
    return shapes;
  });
}

/** One move that is no answer, under the road sign for "no entry". It is solid, so as not to look like a ring. */
export function nearMiss(puzzle: NumberedPuzzle): Shape[] {
  const { state, position } = puzzle;
  const { warmUps } = position.game;
  const { task, moves } = detailOf(puzzle);
  if (!warmUps || task === 'who-won' || task === 'one-move') return [];
  const misses =
    task === 'legal-moves'
      ? (warmUps.nearMisses?.(state) ?? [])
      : legalMoves(state).filter((move) => !moves.includes(move));
  const answers = answerMarks(puzzle);
  const miss = misses
    .map((move) => warmUps.mark(state, move))
    .find(({ at }) => answers.every((answer) => distance(answer.at, at) > 2 * SIGN_RADIUS));
  if (!miss) return [];
  const { at, stroke } = miss;
  const radius = miss.radius ? Math.min(0.9 * miss.radius, 1.2 * SIGN_RADIUS) : SIGN_RADIUS;
  const pen = { ...MARK, hue: 'red' } as const;
  return [
    ...(stroke ? [line(stroke, { ...pen, dash: 'dotted' })] : []),
    circle(at, radius, { fill: 'black', hue: 'red' }),
    line([polar(at, 0.6 * radius, 1 / 4), polar(at, 0.6 * radius, 3 / 4)], {
      width: 4,
      ink: 'white',
    }),
  ];
}
