import { after } from '../../engine/play.ts';
import type { GameState } from '../../engine/state.ts';
import type { Paneling, Spot } from '../../games/beat-the-page.ts';
import type { Game } from '../../games/game.ts';
import { distance, type Box, type Point } from '../../scene/geometry.ts';
import type { Picture } from '../../scene/picture.ts';
import { SMALLEST_TYPE } from '../../scene/scene.ts';
import type { Gamebook, GamePanel } from './panels.ts';

// Whether a game can be printed. It is judged without the paper, so a seed is the same on any.

/** In millimeters: what two pages of a small booklet leave for panels, under the longest rules. */
const OPENING = { width: 115, heights: [104, 160] };
const AROUND_PICTURE = { width: 3, height: 6.2 };
const LEAST_CELL = { width: 28, height: 26 };

export function panelingOf(game: Game): Paneling {
  if (!game.paneling) throw new Error(`the page cannot play ${game.id}`);
  return game.paneling;
}

export const boardPicture = (game: Game, state: GameState): Picture =>
  panelingOf(game).picture?.(state) ?? game.view.picture(state, false);

/** The black ground of a number with two digits, whose type is `size`. Its ends are round. */
export function numberBox([x, y]: Point, size: number): Box {
  const [width, height] = [1.55 * size, 1.08 * size];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** A spot for each move, with no two numbers touching. Undefined if that cannot be done. */
export function spotsFor(game: Game, state: GameState, { choices }: GamePanel): Spot[] | undefined {
  const paneling = panelingOf(game);
  const wanted = choices.map(({ move }) => paneling.spot(state, move));
  const groundAt = (at: Point): Box => numberBox(at, paneling.numberSize);
  const extend = (placed: Spot[]): Spot[] | undefined => {
    if (placed.length === wanted.length) return placed;
    const spot = wanted[placed.length];
    for (const at of [spot.at, ...(spot.orElse ?? [])]) {
      if (placed.some((other) => groundsMeet(groundAt(at), groundAt(other.at)))) continue;
      const all = extend([...placed, { ...spot, at }]);
      if (all) return all;
    }
    return undefined;
  };
  return extend([]);
}

export const numbersAreApart = (game: Game, state: GameState, { panels }: Gamebook): boolean =>
  panels.every((panel) => after(state, panel.moves, () => spotsFor(game, state, panel)));

function groundsMeet({ x, y, width, height }: Box, other: Box): boolean {
  const across = Math.max(0, Math.abs(x - other.x) - (width - height));
  return distance([0, 0], [across, y - other.y]) < 1.05 * height;
}

/** The most cells of this board that one opening holds, with its numbers in the smallest type. */
export function cellsInAnOpening(game: Game, state: GameState): number {
  const { box } = boardPicture(game, state);
  const scale = SMALLEST_TYPE / panelingOf(game).numberSize;
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Math.max(LEAST_CELL[side], box[side] * scale + AROUND_PICTURE[side]),
  );
  const [left, right] = OPENING.heights.map((room) => Math.floor(room / height));
  return Math.floor(OPENING.width / width) * (left + right);
}
