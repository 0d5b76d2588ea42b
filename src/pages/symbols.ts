import { range } from '../base/lists.ts';
import type { Voice } from '../catalogue/voice.ts';
import type { Player } from '../engine/state.ts';
import type { Game } from '../games/game.ts';
import { role } from '../games/kit/words.ts';
import { polar, squareAround } from '../scene/geometry.ts';
import type { Point } from '../scene/geometry.ts';
import { printPicture } from '../scene/picture.ts';
import { pt } from '../scene/scene.ts';
import type { Shape } from '../scene/scene.ts';
import { circle, label, line, star } from '../scene/shapes.ts';
import { blockOf, decoration, row } from './block.ts';
import type { Block } from './block.ts';
import type { Press } from './press.ts';
import { FRAME, TYPE } from './style.ts';

// Small drawn signs. The font has no stars or circled numbers.

export const BADGE_RADIUS = 2.05;
const TOKEN_SIDE = 5.6;
const STAR_RADIUS = 2.3;

/** A number in a circle: white on black, or black on white. */
export function badge(number: number, at: Point, isSolid: boolean, radius = BADGE_RADIUS): Shape[] {
  const size = Math.max(pt(7), radius * (number > 9 ? 1.15 : 1.38));
  return [
    circle(at, radius, { fill: isSolid ? 'black' : 'white', stroke: { width: 0.75 } }),
    label(`${number}`, at, size, { bold: true, ink: isSolid ? 'white' : 'black' }),
  ];
}

/** The road sign for "not here". */
export function forbiddenSign(at: Point, radius: number): Shape[] {
  const stroke = { width: 1.3 };
  return [
    circle(at, radius, { fill: 'white', stroke }),
    line([polar(at, radius, -1 / 8), polar(at, radius, 3 / 8)], stroke),
  ];
}

export function stars(filled: number, total: number, alt: string): Block {
  const step = 2 * STAR_RADIUS + 0.5;
  const children = range(total).map((index) =>
    star([(index + 0.5) * step, step / 2], STAR_RADIUS, {
      stroke: FRAME,
      fill: index < filled ? 'black' : undefined,
    }),
  );
  const box = { x: 0, y: 0, width: total * step, height: step };
  return blockOf(box.width, box.height, { kind: 'figure', alt, box, spaces: [], children });
}

/** A player's mark, if the game has one that the player's name does not already show. */
export function token(game: Game | undefined, player: Player): Block[] {
  const shapes = game?.view.token?.(player);
  if (!shapes) return [];
  const picture = { box: squareAround([0, 0], 1), shapes, spaces: [] };
  return [decoration(TOKEN_SIDE, TOKEN_SIDE, printPicture(picture, TOKEN_SIDE, '').children)];
}

/** A player's mark and name. */
export function playerTag(
  press: Press,
  voice: Voice,
  game: Game | undefined,
  player: Player,
): Block {
  return row(
    [...token(game, player), press.type.text(voice.rich(role(player)), { size: TYPE.caption })],
    1,
  );
}
