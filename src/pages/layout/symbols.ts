import { range } from '../../base/lists.ts';
import type { Translator } from '../../catalogue/translator.ts';
import type { Player } from '../../engine/state.ts';
import { LEVELS } from '../../games/ideas.ts';
import type { Game } from '../../games/game.ts';
import { role } from '../../games/kit/words.ts';
import { polar, squareAround, type Point } from '../../scene/geometry.ts';
import { printPicture } from '../../scene/picture.ts';
import type { Shape } from '../../scene/scene.ts';
import { circle, label, line, star } from '../../scene/shapes.ts';
import { blockOf, decoration, row, type Block } from './block.ts';
import type { PageContext } from './page-context.ts';
import { FRAME } from './style.ts';

// Small drawn signs. The font has no stars or circled numbers.

const TOKEN_SIDE = 5.6;
const STAR_RADIUS = 2.3;

/** A number in a circle: white on black, or black on white. */
export function badge(
  { style }: PageContext,
  number: number,
  at: Point,
  isSolid: boolean,
  radius = style.badgeRadius,
): Shape[] {
  const size = Math.max(style.smallestType, radius * (number > 9 ? 1.15 : 1.38));
  const hue = isSolid ? 'green' : undefined;
  return [
    circle(at, radius, { fill: isSolid ? 'black' : 'white', hue, stroke: { width: 0.75 } }),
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

export function stars({ style }: PageContext, filled: number, alt: string): Block {
  const [radius, total] = [STAR_RADIUS * style.zoom, LEVELS.length];
  const step = 2 * radius + 0.5;
  const children = range(total).map((index) =>
    star([(index + 0.5) * step, step / 2], radius, {
      hue: 'gold',
      stroke: FRAME,
      fill: index < filled ? 'black' : undefined,
    }),
  );
  const box = { x: 0, y: 0, width: total * step, height: step };
  return blockOf(box.width, box.height, { kind: 'figure', alt, box, spaces: [], children });
}

/** A player's mark, if the game has one that the player's name does not already show. */
export function token({ style }: PageContext, game: Game | undefined, player: Player): Block[] {
  const shapes = game?.view.token?.(player);
  if (!shapes) return [];
  const picture = { box: squareAround([0, 0], 1), shapes, spaces: [] };
  const side = Math.max(TOKEN_SIDE, 1.9 * style.smallestType);
  return [decoration(side, side, printPicture(picture, side, '', style.smallestType).children)];
}

/** A player's mark and name. */
export function playerTag(
  context: PageContext,
  translator: Translator,
  game: Game | undefined,
  player: Player,
): Block {
  return row(
    [
      ...token(context, game, player),
      context.type.text(translator.rich(role(player)), { size: 'caption' }),
    ],
    1,
  );
}
