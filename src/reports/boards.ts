import type { Choice } from '../catalogue/choices.ts';
import { setupData } from '../games/position.ts';
import type { PrintedBoard } from '../pages/game/game-pages.ts';
import type { Point } from '../scene/geometry.ts';
import { printedAt } from '../scene/picture.ts';
import type { BoardReport } from './shapes.ts';

const toMicrons = (length: number): number => Math.round(length * 1000) / 1000;

export function reportBoard(
  { entry, overrides }: Choice,
  { setup, picture, scale }: PrintedBoard,
): BoardReport {
  if (!setup) return { game: entry.id, options: overrides, board: null };
  const { game, options, board = null } = setupData(setup);
  if (!setup.game.boards?.hasRegions) return { game, options, board };
  const regions = picture.spaces.map((space, index) => {
    const points = space.map((point): Point => {
      const [x, y] = printedAt(picture, scale, point);
      return [toMicrons(x), toMicrons(y)];
    });
    return {
      id: index + 1,
      outline: points.filter((point, n) => point.join() !== points.at(n - 1)?.join()),
    };
  });
  return { game, options, board, regions };
}
