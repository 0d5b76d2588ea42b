import type { Budget } from './shortcuts.ts';
import { NO_MOVE, TranspositionTable } from './table.ts';

/** Whether the mover wins, for a game's own search of states that three words hold in full. */
export class Verdicts {
  private readonly table = new TranspositionTable(3);
  private readonly key = new Int32Array(3);

  constructor(private readonly budget: Budget) {}

  get(first: number, second: number, third: number): boolean | undefined {
    const entry = this.table.find(this.keyOf(first, second, third));
    return entry < 0 ? undefined : this.table.lower(entry) > 0;
  }

  /** Returns `wins`, and keeps it unless the budget ran out before it was proved. */
  set(first: number, second: number, third: number, wins: boolean): boolean {
    if (this.budget.isSpent) return wins;
    const value = wins ? 1 : -1;
    this.table.store(this.keyOf(first, second, third), value, value, NO_MOVE);
    return wins;
  }

  clear(): void {
    this.table.clear();
  }

  private keyOf(first: number, second: number, third: number): Int32Array {
    const { key } = this;
    key[0] = first;
    key[1] = second;
    key[2] = third;
    return key;
  }
}
