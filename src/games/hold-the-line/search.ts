import { countBits, lowestBit, WORD } from '../../base/bits.ts';
import { MoveList } from '../../engine/move-list.ts';
import type { Budget, Shortcuts } from '../../engine/shortcuts.ts';
import { Verdicts } from '../../engine/verdicts.ts';
import { NO_SQUARE, raysOn, type Rays } from './rays.ts';
import type { HoldTheLine } from './rules.ts';

export function lineShortcuts(state: HoldTheLine, budget: Budget): Shortcuts {
  return state.grid.count <= WORD ? new LineSearch(state, budget) : {};
}

/**
 * Searches on sets of dots, and forgets whatever the line can no longer meet: dots that are walled
 * off, an end that is stuck, and diagonals that nothing could cross.
 */
class LineSearch implements Shortcuts {
  private readonly rays: Rays;
  private readonly columns: number;
  /** The dots that have another to their right. */
  private readonly inner: number;
  private readonly verdicts: Verdicts;
  /** For each stretch being weighed, the three sets that it leaves. */
  private readonly outcomes = new MoveList();
  /** Places in `outcomes`, the likeliest first. */
  private readonly order = new MoveList();

  constructor(
    private readonly state: HoldTheLine,
    private readonly budget: Budget,
  ) {
    const { grid } = state;
    this.rays = raysOn(grid);
    this.columns = grid.columns;
    this.inner = grid.cells
      .filter((dot) => grid.column(dot) < grid.columns - 1)
      .reduce((set, dot) => set | (1 << dot), 0);
    this.verdicts = new Verdicts(budget);
  }

  settle(): number | undefined {
    const { state } = this;
    if (!state.hasBegun) return undefined;
    let free = 0;
    let ends = 0;
    let slashed = 0;
    for (let dot = 0; dot < state.grid.count; dot++) {
      if (!state.isUsed(dot)) free |= 1 << dot;
      if (state.isEnd(dot)) ends |= 1 << dot;
      if (state.isSlashed(dot)) slashed |= 1 << dot;
    }
    return this.wins(this.reach(ends, free, slashed), ends, slashed) ? 1 : -1;
  }

  /** Every dot in `free` is within reach of an end. */
  private wins(free: number, ends: number, slashed: number): boolean {
    const { outcomes, order, columns } = this;
    if (!this.budget.spend() || free === 0) return true;
    if ((free & (free - 1)) === 0) return false;
    ends &= this.nextTo(free, slashed);
    const open = free | ends;
    slashed &= (open & (open >>> (columns + 1))) | ((open >>> 1) & (open >>> columns));
    const known = this.verdicts.get(free, ends, slashed);
    if (known !== undefined) return known;

    const firstOutcome = outcomes.length;
    const start = order.length;
    for (let rest = ends; rest !== 0; rest &= rest - 1) {
      this.listFrom(lowestBit(rest), free, ends, slashed, start);
    }
    let wins = false;
    for (let index = start; index < order.length && !wins; index++) {
      const at = order.at(index);
      wins = !this.wins(outcomes.at(at), outcomes.at(at + 1), outcomes.at(at + 2));
    }
    outcomes.length = firstOutcome;
    order.length = start;
    return this.verdicts.set(free, ends, slashed, wins);
  }

  /** Stretches that leave least to search come first. */
  private listFrom(end: number, free: number, ends: number, slashed: number, start: number): void {
    const { outcomes, order } = this;
    const rays = this.rays[end];
    for (let way = 0; way < rays.length; way++) {
      let unused = free;
      let cut = slashed;
      for (let step = 0; step < rays[way].length; step++) {
        const { dot, square } = rays[way][step];
        const slash = square === NO_SQUARE ? 0 : 1 << square;
        if ((free & (1 << dot)) === 0 || (slashed & slash) !== 0) break;
        unused ^= 1 << dot;
        cut |= slash;
        const moved = ends ^ (1 << end) ^ (1 << dot);
        const left = this.reach(moved, unused, cut);
        const work = countBits(left) + countBits(this.nextTo(moved, cut) & left);
        order.addRanked(outcomes.length, 0 - work, start);
        outcomes.add(left);
        outcomes.add(moved);
        outcomes.add(cut);
      }
    }
  }

  private reach(ends: number, free: number, slashed: number): number {
    let reached = 0;
    for (let next = ends; next !== 0; reached |= next) {
      next = this.nextTo(next, slashed) & free & ~reached;
    }
    return reached;
  }

  /** The dots one step from any of `dots`, and some bits beyond the grid. */
  private nextTo(dots: number, slashed: number): number {
    const { inner, columns } = this;
    const whole = inner & ~slashed;
    const across = ((dots & inner) << 1) | ((dots >>> 1) & inner);
    const down = (dots << columns) | (dots >>> columns);
    const falling = ((dots & whole) << (columns + 1)) | ((dots >>> (columns + 1)) & whole);
    const rising = (((dots >>> 1) & whole) << columns) | (((dots >>> columns) & whole) << 1);
    return across | down | falling | rising;
  }
}
