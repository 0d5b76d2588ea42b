import { WORD } from '../../base/bits.ts';
import { isInDoubt, opposite, WINDS, type Meadow } from './meadow.ts';

/** A meadow as the endgame sees it: the squares in doubt, each a bit of one word. */
export class Doubts {
  /** Whether every square in doubt has a bit. */
  isComplete = true;
  flowersLeft = 0;
  /** The squares that may be planted. */
  readonly spots: Uint8Array;
  spotCount = 0;
  /** For each square, what `windsTo` says. */
  readonly exposures: Uint8Array;
  /** For each square and wind, what a flower there would fill: its own square and those downwind. */
  readonly reach: Int32Array;
  /** For each wind, the squares that no other wind would seed. */
  readonly risks = new Int32Array(WINDS);

  constructor(private readonly meadow: Meadow) {
    this.spots = new Uint8Array(meadow.grid.count);
    this.exposures = new Uint8Array(meadow.grid.count);
    this.reach = new Int32Array(meadow.grid.count * WINDS);
  }

  /** Looks at the meadow as it is now. */
  survey(): void {
    const { meadow } = this;
    this.flowersLeft = meadow.flowersLeft;
    this.spotCount = 0;
    this.reach.fill(0);
    this.risks.fill(0);
    let count = 0;
    for (let cell = 0; cell < meadow.grid.count; cell++) {
      if (meadow.mayPlant(cell)) this.spots[this.spotCount++] = cell;
      this.exposures[cell] = meadow.windsTo(cell);
      if (!isInDoubt(meadow, cell)) continue;
      if (count < WORD) this.add(cell, 1 << count);
      count++;
    }
    this.isComplete = count <= WORD;
  }

  private add(cell: number, bit: number): void {
    const { meadow, reach } = this;
    for (let wind = 0; wind < WINDS; wind++) {
      if (!(meadow.windsLeft & (1 << wind))) continue;
      if ((this.exposures[cell] & ~(1 << wind)) === 0) this.risks[wind] |= bit;
      reach[cell * WINDS + wind] |= bit;
      const upwind = meadow.rays[cell][opposite(wind)];
      for (let step = 0; step < upwind.length; step++) reach[upwind[step] * WINDS + wind] |= bit;
    }
  }
}
