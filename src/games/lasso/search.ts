import { bitSet, type BitSet } from '../../engine/bit-set.ts';
import { MoveList } from '../../engine/move-list.ts';
import { NimSum } from '../../engine/nim-sum.ts';
import type { Budget, Shortcuts } from '../../engine/shortcuts.ts';
import type { Lasso } from './rules.ts';
import { Tangle } from './tangle.ts';

/** A tangle costs the square of its ropes to set up, which pays only between these sizes. */
const FEWEST_ROPES = 8;
const MOST_ROPES = 200;

/** Forgets the ropes that are drawn, and solves those that are left as a sum of parts. */
export class LassoSearch implements Shortcuts {
  private readonly legal = new MoveList();
  /** Serves every position whose ropes are all among its own. */
  private current?: { tangle: Tangle; sum: NimSum; items: BitSet };

  constructor(
    private readonly state: Lasso,
    private readonly budget: Budget,
  ) {}

  settle(): number | undefined {
    const { state, legal } = this;
    legal.length = 0;
    state.listMoves(legal);
    if (legal.length > MOST_ROPES) return undefined;
    if (!this.current?.tangle.read(legal, state.started, this.current.items)) {
      if (legal.length < FEWEST_ROPES) return undefined;
      const tangle = new Tangle(state.segments, legal.toArray());
      const items = bitSet(tangle.links.length);
      tangle.read(legal, state.started, items);
      this.current = { tangle, sum: new NimSum(tangle, this.budget), items };
    }
    return this.current.sum.moverWins(this.current.items) ? 1 : -1;
  }
}
