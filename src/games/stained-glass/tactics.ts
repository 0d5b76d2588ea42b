import { countBits, lowestBit } from '../../base/bits.ts';
import type { Subgraph } from '../kit/subgraph.ts';

/**
 * What the search knows of one of the two glass games. `mine` is the set of panes that one player
 * may color, and `theirs` the set that the other may.
 */
export interface Tactics {
  /** What is left of each set once I color `pane`. */
  mineAfter(mine: number, pane: number): number;
  theirsAfter(theirs: number, pane: number): number;
  /** Panes that are each one move for me, whenever I like, and have no bearing on the rest. */
  spare(mine: number, theirs: number): number;
  /** No more than the moves that I can be sure of, if it is my turn (`tempo` 1) or not (0). */
  fewestMoves(mine: number, theirs: number, tempo: number): number;
  /** No fewer than the moves that I could make if the rival never moved. */
  mostMoves(mine: number): number;
  /** The panes that are no better for me to color than `pane` is. */
  outdoneBy(pane: number, mine: number, theirs: number): number;
  /** A guess at how good it is to color `pane`. */
  promise(pane: number, mine: number, theirs: number): number;
}

/** Where a pane keeps the rival out of its neighbors. */
export class ClaimingTactics implements Tactics {
  constructor(private readonly panes: Subgraph) {}

  mineAfter(mine: number, pane: number): number {
    return mine & ~(1 << pane);
  }

  theirsAfter(theirs: number, pane: number): number {
    return theirs & ~(1 << pane) & ~this.panes.around[pane];
  }

  spare(mine: number, theirs: number): number {
    return mine & ~theirs & ~this.panes.nextTo(theirs);
  }

  fewestMoves(mine: number, _theirs: number, tempo: number): number {
    return mine === 0 ? 0 : tempo;
  }

  mostMoves(mine: number): number {
    return countBits(mine);
  }

  /** A pane that `pane` makes spare would take no more from the rival, and keeps for later. */
  outdoneBy(pane: number, mine: number, theirs: number): number {
    return this.spare(mine, this.theirsAfter(theirs, pane));
  }

  promise(pane: number, mine: number, theirs: number): number {
    const myRest = this.mineAfter(mine, pane);
    const theirRest = this.theirsAfter(theirs, pane);
    const spareLead =
      countBits(this.spare(myRest, theirRest)) - countBits(this.spare(theirRest, myRest));
    return spareLead - countBits(theirRest);
  }
}

/** Enough to put panes that the rival could take before the others. */
const SHARED_PANE = 32;

/** Where a pane keeps its own color out of its neighbors. */
export class SpacingTactics implements Tactics {
  constructor(private readonly panes: Subgraph) {}

  mineAfter(mine: number, pane: number): number {
    return mine & ~(1 << pane) & ~this.panes.around[pane];
  }

  theirsAfter(theirs: number, pane: number): number {
    return theirs & ~(1 << pane);
  }

  spare(mine: number, theirs: number): number {
    return mine & ~theirs & ~this.panes.nextTo(mine);
  }

  /** Of panes that do not touch, I get all that are mine alone and every other one of the rest. */
  fewestMoves(mine: number, theirs: number, tempo: number): number {
    const own = this.spacedOut(mine & ~theirs);
    const shared = this.spacedOut(mine & theirs & ~this.panes.nextTo(own));
    return countBits(own) + ((countBits(shared) + tempo) >> 1);
  }

  /** Splits the panes into clusters in which all touch. I can color only one of each. */
  mostMoves(mine: number): number {
    const { around } = this.panes;
    let clusters = 0;
    for (let rest = mine; rest !== 0; clusters++) {
      for (let joiners = rest; joiners !== 0;) {
        const pane = lowestBit(joiners);
        rest ^= 1 << pane;
        joiners &= around[pane];
      }
    }
    return clusters;
  }

  /** A neighbor that costs me all that `pane` does, and that the rival has no more use for. */
  outdoneBy(pane: number, mine: number, theirs: number): number {
    const { around } = this.panes;
    const isShared = (theirs >> pane) & 1;
    let outdone = 0;
    for (let rest = around[pane] & mine; rest !== 0; rest &= rest - 1) {
      const other = lowestBit(rest);
      const spared = around[pane] & ~around[other] & ~(1 << other);
      const isWorseToLeave = (theirs >> other) & 1 && (!isShared || (spared & theirs) !== 0);
      if ((spared & mine) === 0 && !isWorseToLeave) outdone |= 1 << other;
    }
    return outdone;
  }

  /** Best is a pane that costs me few others, and that the rival could have had cheaply. */
  promise(pane: number, mine: number, theirs: number): number {
    const around = this.panes.around[pane];
    const taken = (theirs >> pane) & 1 ? SHARED_PANE - countBits(around & theirs) : 0;
    return taken - 2 * countBits(around & mine);
  }

  /** Some of `panes`, no two of which touch. */
  private spacedOut(panes: number): number {
    let chosen = 0;
    for (let rest = panes; rest !== 0; rest = this.mineAfter(rest, lowestBit(rest))) {
      chosen |= rest & -rest;
    }
    return chosen;
  }
}
