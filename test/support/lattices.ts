import type { Random } from '../../src/base/random.ts';
import { Grid, WITH_DIAGONALS, type Size } from '../../src/boards/grid.ts';
import type { Game } from '../../src/games/game.ts';

/** A game of regions on grids with random borders, which take far less time to make than a map. */
export function onLattices(game: Game, size: Size): Game {
  const grid = Grid.of(size);
  const generate = (_options: unknown, random: Random) => {
    const neighbors = grid.cells.map((): number[] => []);
    for (const [one, other] of grid.runs(2, WITH_DIAGONALS)) {
      if (random.between(0, 1) < 0.4) continue;
      neighbors[one].push(other);
      neighbors[other].push(one);
    }
    return { neighbors };
  };
  return { ...game, boards: game.boards && { ...game.boards, generate } };
}
