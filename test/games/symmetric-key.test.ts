import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { Random } from '../../src/base/random.ts';
import { Grid } from '../../src/boards/grid.ts';
import { Cells } from '../../src/engine/cells.ts';
import { placesIdentity } from '../../src/games/kit/identity.ts';
import { symmetriesOf, SymmetricKey } from '../../src/games/kit/symmetric-key.ts';

describe('a symmetric key', () => {
  it.each(['5x5', '6x3'] as const)('is shared by the images of a %s grid and no others', (size) => {
    const grid = Grid.of(size);
    const symmetries = symmetriesOf(grid);
    const random = new Random(size);
    const key = new SymmetricKey(symmetries, 2, 2);
    const pairs = range(600).map(() => {
      const cells = new Cells(grid.count + 1, 3);
      cells.set(random.pick(grid.cells), random.pick([1, 2, 3]));
      cells.set(random.pick([0, grid.count - 1, grid.count]), 2);
      const identity = placesIdentity(symmetries, (cell) => cells.get(cell));
      return [`${identity} ${cells.get(grid.count)}`, key.of(cells.words).join()];
    });
    const [identities, keys] = [0, 1].map((side) => new Set(pairs.map((pair) => pair[side])));
    expect([identities.size, keys.size]).toEqual([keys.size, new Set(pairs.map(String)).size]);
  });
});
