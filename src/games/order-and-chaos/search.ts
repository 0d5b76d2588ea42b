import type { Shortcuts } from '../../engine/shortcuts.ts';
import type { OrderAndChaos } from './rules.ts';

const UNPAIRED = -1;

/**
 * Chaos wins by pairing off the empty squares so that every open run holds a pair, and answering
 * each of Order's marks with the other symbol in its mate. It takes an even number of squares.
 */
export class OrderAndChaosSearch implements Shortcuts {
  private readonly mates: Int16Array;

  constructor(private readonly state: OrderAndChaos) {
    this.mates = new Int16Array(state.grid.count);
  }

  settle(): number | undefined {
    const { board, grid } = this.state;
    const isOrderOnEvenGrid = board.filled % 2 === 0 && grid.count % 2 === 0;
    return isOrderOnEvenGrid && this.findsPairs() ? -1 : undefined;
  }

  /** It never takes a pair back, so it may miss a pairing. The fullest runs choose first. */
  private findsPairs(): boolean {
    const { board, line } = this.state;
    this.mates.fill(UNPAIRED);
    for (let marks = line - 1; marks >= 0; marks--) {
      for (let run = 0; run < board.runs.length; run++) {
        const xs = board.count(run, 1);
        const os = board.count(run, 2);
        if (xs + os === marks && xs * os === 0 && !this.pairUp(run)) return false;
      }
    }
    return true;
  }

  /** Gives a run a pair if it has none: not at its ends if it can, so that others may share it. */
  private pairUp(run: number): boolean {
    const { mates } = this;
    const { board } = this.state;
    const cells = board.runs[run];
    let first = UNPAIRED;
    let second = UNPAIRED;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      if (!board.isEmpty(cell)) continue;
      if (mates[cell] !== UNPAIRED) {
        if (cells.includes(mates[cell])) return true;
      } else if (first === UNPAIRED || index < cells.length - 1) {
        first = second;
        second = cell;
      }
    }
    if (first === UNPAIRED) return false;
    mates[first] = second;
    mates[second] = first;
    return true;
  }
}
