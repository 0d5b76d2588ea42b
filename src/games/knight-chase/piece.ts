import { RULED } from '../../boards/ink.ts';
import type { Player } from '../../engine/state.ts';
import type { Point } from '../../scene/geometry.ts';
import type { Ink, Shape, Step } from '../../scene/scene.ts';
import {
  circle,
  CLOSE,
  curveTo,
  line,
  lineTo,
  moveTo,
  path,
  rectangle,
} from '../../scene/shapes.ts';
import { mapShape } from '../../scene/transform.ts';

// A horse that faces left, in a square of side 1 around the origin.
const HORSE: readonly Step[] = [
  moveTo([-0.19, 0.3]),
  // The chest and the jaw.
  curveTo([-0.19, 0.13], [-0.02, 0.11], [0, -0.05]),
  curveTo([-0.05, 0.02], [-0.13, 0.01], [-0.18, 0.05]),
  // The muzzle and the brow.
  curveTo([-0.22, 0.11], [-0.27, 0.11], [-0.3, 0.07]),
  curveTo([-0.36, 0.06], [-0.38, 0], [-0.35, -0.05]),
  curveTo([-0.29, -0.14], [-0.23, -0.25], [-0.14, -0.3]),
  // The ears and the back of the neck.
  lineTo([-0.14, -0.41]),
  lineTo([-0.05, -0.33]),
  lineTo([0.01, -0.42]),
  lineTo([0.05, -0.32]),
  curveTo([0.28, -0.27], [0.35, 0], [0.27, 0.3]),
  CLOSE,
];

const MANE: readonly Step[] = [
  moveTo([0.05, -0.23]),
  curveTo([0.19, -0.17], [0.23, 0.02], [0.18, 0.23]),
];

const BASE = { x: -0.27, y: 0.3, width: 0.61, height: 0.11 };

/** Player 1's knight is white and player 2's is black. From their corners they face each other. */
export function knight(player: Player, [x, y]: Point): Shape[] {
  const [fill, ink]: Ink[] = player === 1 ? ['white', 'black'] : ['black', 'white'];
  const facing = player === 1 ? -1 : 1;
  const detail = { width: 0.75, ink };
  return [
    path(HORSE, { fill, stroke: RULED }),
    rectangle(BASE, { fill, stroke: RULED }, 0.04),
    line(
      [
        [-0.17, 0.3],
        [0.25, 0.3],
      ],
      detail,
    ),
    path(MANE, { stroke: detail }),
    circle([-0.13, -0.17], 0.032, { fill: ink }),
    circle([-0.295, -0.02], 0.018, { fill: ink }),
  ].map((shape) => mapShape(shape, ([across, down]) => [x + facing * across, y + down]));
}
