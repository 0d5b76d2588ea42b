import { maxBy, range } from '../../base/lists.ts';
import type { Phrase } from '../../base/phrase.ts';
import { FINE, MARK } from '../../boards/ink.ts';
import type { Player } from '../../engine/state.ts';
import { add, distanceToSegment, mix, squareAround, type Point } from '../../scene/geometry.ts';
import type { Hue } from '../../scene/palette.ts';
import type { Hatching, Shape, Stroke } from '../../scene/scene.ts';
import { circle, label, line, rectangle } from '../../scene/shapes.ts';
import { tinted } from '../../scene/transform.ts';
import type { Trace } from '../game.ts';

// The marks that players make, each in a way that one pencil can copy.

export const ORIGIN: Point = [0, 0];

const HUES: readonly Hue[] = ['blue', 'red', 'green'];

export const hueOf = (player: Player): Hue => HUES[player - 1];

export const hatchingOf = (player: Player): Hatching => (player === 1 ? 'stripes' : 'dots');

export function hatchingToken(player: Player): Shape[] {
  return [rectangle(squareAround(ORIGIN, 0.9), { fill: hatchingOf(player), stroke: FINE })];
}

/** Player 1 draws solid lines and player 2 dashed ones. */
export function penOf(player: Player, width = MARK.width): Stroke {
  return { width, hue: hueOf(player), dash: player === 1 ? undefined : 'dashed' };
}

export function penToken(player: Player): Shape[] {
  return [
    line(
      [
        [-0.5, 0.4],
        [0.5, -0.4],
      ],
      penOf(player, 2.6),
    ),
  ];
}

export function crossMark([x, y]: Point, reach = 0.27, stroke = MARK): Shape[] {
  return [-reach, reach].map((lean) =>
    line(
      [
        [x - lean, y - reach],
        [x + lean, y + reach],
      ],
      stroke,
    ),
  );
}

export function ringMark(at: Point, radius = 0.29, stroke = MARK): Shape[] {
  return [circle(at, radius, { stroke })];
}

/** A letter or number written in a space. A ghost is lighter. */
export function letterMark(text: string | Phrase, at: Point, ghost = false): Shape[] {
  return [label(text, at, ghost ? 0.5 : 0.62, { bold: !ghost })];
}

/** A number that shows who wrote it: underlined by player 1, boxed by 2, under a hat by 3. */
export function ownedNumber(text: string, player: Player, at: Point, ghost = false): Shape[] {
  const stroke = ghost ? FINE : { width: 1.1 };
  const near = (...points: Point[]): Point[] => points.map((point) => add(at, point));
  const sign = {
    1: line(near([-0.2, 0.27], [0.2, 0.27]), stroke),
    2: rectangle({ x: at[0] - 0.31, y: at[1] - 0.28, width: 0.62, height: 0.56 }, { stroke }, 0.05),
    3: line(near([-0.22, -0.23], [0, -0.4], [0.22, -0.23]), stroke),
  }[player];
  const number = label(text, at, text.length > 1 ? 0.42 : 0.5, { bold: !ghost });
  return tinted(hueOf(player), [sign, number]);
}

export const ownedNumberToken = (player: Player): Shape[] => ownedNumber('1', player, ORIGIN);

/** A move that writes `ghost` in the square around `center`. Its number goes in a corner. */
export function squareTrace(center: Point, ghost: readonly Shape[]): Trace {
  return {
    at: ghost.length > 0 ? add(center, [0.3, -0.3]) : center,
    ghost,
    focus: [rectangle(squareAround(center, 1), { stroke: { width: 4.2 } })],
  };
}

/** How far along a line its number is least likely to be taken for that of another line. */
export function clearestShare(
  from: Point,
  to: Point,
  others: readonly (readonly [Point, Point])[],
): number {
  const middleFirst = range(29).map((n) => 0.5 + (n % 2 === 0 ? 1 : -1) * Math.ceil(n / 2) * 0.025);
  const clearance = (share: number): number =>
    Math.min(0.3, ...others.map((other) => distanceToSegment(mix(from, to, share), ...other)));
  return maxBy(middleFirst, clearance);
}

/** A move that draws a line. Its number goes `share` of the way along. */
export function lineTrace(from: Point, to: Point, pen: Stroke, share = 0.5): Trace {
  return {
    at: mix(from, to, share),
    ghost: [line([from, to], { ...pen, width: 1 })],
    focus: [
      line([mix(from, to, 0.03), mix(to, from, 0.03)], { width: 2.4, ink: 'white' }),
      line([from, to], { ...pen, dash: pen.dash === 'dashed' ? 'dashed' : undefined, width: 4.2 }),
    ],
  };
}
