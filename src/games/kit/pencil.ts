import type { Player } from '../../engine/state.ts';
import { mix, type Point } from '../../scene/geometry.ts';
import type { Shape, Stroke } from '../../scene/scene.ts';
import { circle, line, star } from '../../scene/shapes.ts';
import type { PencilMark } from '../warm-ups.ts';
import { hueOf, ORIGIN, ownedNumberToken } from './marks.ts';

// The marks with which a child answers a warm-up.

/** Heavier than any line of a board, so that an answer stands out in a small key. */
export const PENCIL: Stroke = { width: 4.4, hue: 'purple' };

export function circled(at: Point, radius = 0.35): PencilMark {
  return { at, radius, shapes: [circle(at, radius, { stroke: PENCIL })] };
}

export function drawnThrough(points: readonly Point[], share = 0.5): PencilMark {
  return {
    at: points.length === 2 ? mix(points[0], points[1], share) : points[1],
    shapes: [line(points, { ...PENCIL, width: 5 })],
    stroke: points,
  };
}

/** A star that is underlined or boxed as a player's numbers are. A digit would be taken for a score. */
export const ownedStar = (player: Player): Shape[] => [
  ...ownedNumberToken(player).filter(({ kind }) => kind === 'path'),
  star(ORIGIN, 0.22, { fill: 'black', hue: hueOf(player) }),
];
