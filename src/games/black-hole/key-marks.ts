import type { Player } from '../../engine/state.ts';
import { add, mix, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { circle as disk } from '../../scene/shapes.ts';
import { scaleShapes } from '../../scene/transform.ts';
import { ORIGIN, ownedNumber } from '../kit/marks.ts';
import type { BlackHole } from './rules.ts';

/** Where a mark goes in an empty circle. */
export const underName = ({ pyramid }: BlackHole, circle: number): Point =>
  add(pyramid.point(circle), [0, 0.14]);

/** A bead wherever a circle touches another. */
export const beads = ({ pyramid }: BlackHole, circle: number): Shape[] =>
  pyramid.neighbors[circle].map((next) =>
    disk(mix(pyramid.point(circle), pyramid.point(next), 0.5), 0.08, { fill: 'black' }),
  );

/** A number that may come to be written, smaller and lighter than those that are. */
export const supposed = (state: BlackHole, circle: number, number: number, by: Player): Shape[] =>
  scaleShapes(ownedNumber(`${number}`, by, ORIGIN, true), 0.85, underName(state, circle));
