import seedrandom from 'seedrandom';

/**
 * A seeded stream of random choices. Each board and puzzle has a stream of its own, named by
 * seed, game and index, so that asking for more of them leaves the earlier ones as they were.
 */
export class Random {
  /** A number from 0 up to, but not including, 1. */
  readonly fraction: () => number;

  constructor(...name: readonly (string | number)[]) {
    this.fraction = seedrandom.alea(JSON.stringify(name));
  }

  between(least: number, most: number): number {
    return least + this.fraction() * (most - least);
  }

  /** A whole number from `least` to `most`, both included. */
  integer(least: number, most: number): number {
    return Math.floor(this.between(least, most + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.integer(0, items.length - 1)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.integer(0, last);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}
