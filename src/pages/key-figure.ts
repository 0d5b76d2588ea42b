import { range } from '../base/lists.ts';
import { phrase } from '../base/phrase.ts';
import { along } from '../engine/play.ts';
import { writeLine } from '../games/position.ts';
import {
  bounds,
  boxesMeet,
  boxPolygon,
  distance,
  grow,
  polar,
  squareAround,
} from '../scene/geometry.ts';
import type { Box, Point } from '../scene/geometry.ts';
import { overlay, printedAt, printPicture, scaleToFit } from '../scene/picture.ts';
import { blockOf } from './block.ts';
import type { Block } from './block.ts';
import type { NumberedPuzzle } from './numbered-puzzle.ts';
import { badge, BADGE_RADIUS } from './symbols.ts';

/** Large enough for a move's number and the name of its space to stand side by side. */
const SCALE = 8.8;
const LARGEST_SMALL_BOARD = 52;

/** The puzzle's own picture, with the winning move drawn and best play numbered. */
export function keyFigure(
  { key, state, voice }: NumberedPuzzle,
  width: number,
  height: number,
): Block {
  const { game } = key.position;
  const you = state.toMove;
  const plain = game.view.picture(state, true);
  const moves = along(state, key.line, (move) => ({
    ...game.view.trace(state, move),
    isYours: state.toMove === you,
  }));
  const spots = moves.flatMap(({ at }) => boxPolygon(squareAround(at, (2 * BADGE_RADIUS) / SCALE)));
  const box = bounds([...boxPolygon(grow(plain.box, 0.12)), ...spots]);
  const picture = overlay({ ...plain, box, spaces: [] }, [
    ...moves.flatMap(({ ghost }) => ghost),
    ...moves[0].focus,
  ]);
  const generous = Math.max(SCALE, scaleToFit(picture, LARGEST_SMALL_BOARD, LARGEST_SMALL_BOARD));
  const scale = Math.min(generous, scaleToFit(picture, width, height));

  const within = grow(
    { x: 0, y: 0, width: box.width * scale, height: box.height * scale },
    1 - BADGE_RADIUS,
  );
  const taken: Point[] = [];
  const badges = moves.flatMap(({ at, isYours }, index) => {
    const spot = freeSpot(printedAt(picture, scale, at), taken, within);
    taken.push(spot);
    return badge(index + 1, spot, isYours);
  });
  const alt = voice.say(
    phrase('alt-key', { board: game.view.describe(state), line: writeLine(game, state, key.line) }),
  );
  const figure = printPicture(picture, scale, alt);
  return blockOf(figure.box.width, figure.box.height, {
    ...figure,
    children: [...figure.children, ...badges],
  });
}

/** The nearest place to `wanted` where a number hides no other. */
function freeSpot(wanted: Point, taken: readonly Point[], within: Box): Point {
  const nearby = range(64).map((n) =>
    polar(wanted, Math.ceil(n / 8) * 0.7 * BADGE_RADIUS, 0.25 + n / 8),
  );
  const isFree = (spot: Point): boolean =>
    boxesMeet(within, squareAround(spot, 0)) &&
    taken.every((other) => distance(spot, other) >= 2 * BADGE_RADIUS);
  return nearby.find(isFree) ?? wanted;
}
