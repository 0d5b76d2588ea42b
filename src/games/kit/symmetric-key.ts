import { memoize } from '../../base/lists.ts';
import { Grid, type Size, type Symmetry } from '../../boards/grid.ts';

/** Remembers what `compute` returned for each size of grid. */
export function perGrid<T>(compute: (grid: Grid) => T): (grid: Grid) => T {
  const forSize = memoize((size: Size) => compute(Grid.of(size)));
  return ({ columns, rows }) => forSize(`${columns}x${rows}`);
}

export const symmetriesOf = perGrid((grid) => grid.symmetries());

/**
 * One key for all the rotations and reflections of a state: the least of its images. It keeps the
 * images of the last state that it saw, so a call costs only as much as the bits that changed.
 */
export class SymmetricKey {
  private readonly seen: Int32Array;
  private readonly images: Int32Array[];

  /**
   * Keys are `length` words, packed as in `Cells` with `width` bits for each place. Bits after the
   * last place, such as whose turn it is, stay where they are.
   */
  constructor(
    private readonly symmetries: readonly Symmetry[],
    length: number,
    private readonly width = 1,
  ) {
    this.seen = new Int32Array(length);
    this.images = symmetries.map(() => new Int32Array(length));
  }

  /** Valid until the next call. */
  of(words: Int32Array): Int32Array {
    const { seen, images } = this;
    for (let word = 0; word < seen.length; word++) {
      for (let changed = seen[word] ^ words[word]; changed !== 0; changed &= changed - 1) {
        this.flip(32 * word + 31 - Math.clz32(changed & -changed));
      }
      seen[word] = words[word];
    }
    let least = images[0];
    for (let index = 1; index < images.length; index++) {
      if (isLess(images[index], least)) least = images[index];
    }
    return least;
  }

  private flip(bit: number): void {
    const { symmetries, images, width } = this;
    const place = (bit / width) | 0;
    const isFixed = place >= symmetries[0].length;
    for (let index = 0; index < images.length; index++) {
      const moved = isFixed ? bit : bit + (symmetries[index][place] - place) * width;
      images[index][moved >> 5] ^= 1 << moved;
    }
  }
}

function isLess(a: Int32Array, b: Int32Array): boolean {
  let word = 0;
  while (word < a.length - 1 && a[word] === b[word]) word++;
  return a[word] < b[word];
}
