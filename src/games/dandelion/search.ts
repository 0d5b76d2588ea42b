import { COMPASS, type Grid, type Symmetry } from '../../boards/grid.ts';
import type { Budget, Shortcuts } from '../../engine/shortcuts.ts';
import { perGrid, SymmetricKey } from '../kit/symmetric-key.ts';
import { Endgame } from './endgame.ts';
import { DANDELION } from './meadow.ts';
import type { Dandelion } from './rules.ts';

/** Before this, the solver's table saves more by mirror images than the endgame does by speed. */
const ENDGAME_FLOWERS = 5;

/** Where a symmetry takes each wind, numbered on from the squares as in the state's key. */
function turnWinds(grid: Grid, symmetry: Symmetry): number[] {
  const [origin, east, south] = [0, 1, grid.columns].map((cell) => grid.point(symmetry[cell]));
  return COMPASS.map(([right, down]) => {
    const along = (axis: number): number =>
      right * (east[axis] - origin[axis]) + down * (south[axis] - origin[axis]);
    return grid.count + COMPASS.findIndex(([x, y]) => x === along(0) && y === along(1));
  });
}

const symmetriesWithWinds = perGrid((grid) =>
  grid.symmetries().map((symmetry) => [...symmetry, ...turnWinds(grid, symmetry)]),
);

export class DandelionSearch implements Shortcuts {
  private readonly images: SymmetricKey;
  private readonly endgame: Endgame;

  constructor(
    private readonly state: Dandelion,
    budget: Budget,
  ) {
    this.images = new SymmetricKey(symmetriesWithWinds(state.grid), state.key().length, 2);
    this.endgame = new Endgame(state, budget);
  }

  key(): Int32Array {
    return this.images.of(this.state.key());
  }

  settle(): number | undefined {
    const { toMove, flowersLeft } = this.state;
    return toMove === DANDELION && flowersLeft <= ENDGAME_FLOWERS
      ? this.endgame.value()
      : undefined;
  }
}
