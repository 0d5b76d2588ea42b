import { countBits } from '../../base/bits.ts';
import { sortBy } from '../../base/lists.ts';
import { MoveList } from '../../engine/move-list.ts';
import type { Budget, Shortcuts } from '../../engine/shortcuts.ts';
import { leadOf } from '../../engine/state.ts';
import { writeKey } from './chain-key.ts';
import { ChainReader } from './chain-reader.ts';
import { boundsOf, ChainTable, lowerOf, upperOf } from './chain-table.ts';
import { firstEnd, lengthOf, LONG, NO_END, type Chain } from './chains.ts';
import { Ply } from './ply.ts';
import type { DotsAndBoxes } from './rules.ts';
import { listWorthwhileLines } from './worthwhile.ts';

/** With this many junctions a search is so dear that every move is first looked up in the table. */
const FEWEST_JUNCTIONS_TO_LOOK_AHEAD = 10;

/** What it costs the taker of a long chain or a loop to stay in control: the boxes handed back. */
const handedBack = (chain: Chain): number => (firstEnd(chain) === NO_END ? 4 : 2);

/**
 * Searches chains instead of lines, wherever no box is on offer. One step opens a chain and lets the
 * rival take it, so every position searched is again one with no box on offer.
 */
export class ChainSearch implements Shortcuts {
  private readonly reader: ChainReader;
  private readonly table = new ChainTable();
  private readonly path: Ply[] = [];

  constructor(
    private readonly state: DotsAndBoxes,
    private readonly budget: Budget,
  ) {
    this.reader = new ChainReader(state);
  }

  settle(beta: number): number | undefined {
    const { state } = this;
    if (!this.reader.read(this.plyAt(0).chains)) return undefined;
    const banked = leadOf(state.toMove, state.banked());
    return banked + this.search(0, beta - banked);
  }

  /** The lines that are proved to gain most go first, so that a best line needs no new search. */
  listMoves(moves: MoveList): void {
    const { state, reader } = this;
    const { chains } = this.plyAt(0);
    if (!reader.read(chains)) return listWorthwhileLines(state, moves);
    const worthwhile = new MoveList();
    listWorthwhileLines(state, worthwhile);
    const loss = (line: number): number => {
      const opened = chains.list.subarray(0, chains.count).indexOf(reader.chainWith[line]);
      return opened < 0 ? chains.boxes : 0 - this.provedGain(0, opened);
    };
    for (const line of sortBy(worthwhile.toArray(), loss)) moves.add(line);
  }

  /** As `settle`, for the boxes still to be won. The margin is odd just when their number is. */
  private search(depth: number, goal: number): number {
    const { budget, table } = this;
    const { chains, key } = this.path[depth];
    const { boxes } = chains;
    const beta = goal + ((goal + boxes) & 1);
    if (beta > boxes) return boxes;
    if (beta <= 0 - boxes) return 0 - boxes;
    if (!budget.spend()) return 0;

    const words = writeKey(chains, key);
    const bounds = table.get(key, words);
    const lower = lowerOf(bounds, boxes);
    const upper = upperOf(bounds, boxes);
    if (lower >= beta) return lower;
    if (upper < beta) return upper;

    const before = budget.nodes;
    const best = this.tryChains(depth, beta);
    if (budget.isSpent) return 0;
    const cost = budget.nodes - before;
    table.set(key, words, best >= beta ? boundsOf(best, upper, cost) : boundsOf(lower, best, cost));
    return best;
  }

  private tryChains(depth: number, beta: number): number {
    const ply = this.path[depth];
    const { chains } = ply;
    if (countBits(chains.junctions) >= FEWEST_JUNCTIONS_TO_LOOK_AHEAD) {
      for (let index = 0; index < chains.count; index++) {
        const gain = this.provedGain(depth, index);
        if (gain >= beta) return gain;
      }
    }
    let best = 0 - chains.boxes;
    ply.clearMoves();
    for (let index = 0; index < chains.count; index++) {
      const chain = chains.list[index];
      // The rival picks who moves after a long chain, and so gains at least the average of the two.
      const most = handedBack(chain) - lengthOf(chain);
      if (lengthOf(chain) >= LONG && most < beta) best = Math.max(best, most);
      else ply.addMove(index);
    }
    while (best < beta && !this.budget.isSpent) {
      const opened = ply.nextMove();
      if (opened < 0) return best - ((best + chains.boxes) & 1);
      if (!chains.isOutdone(opened)) best = Math.max(best, this.open(depth, opened, beta));
    }
    ply.learn();
    return best;
  }

  /** A bound on the value of opening one chain, on the same side of `beta` as the value. */
  private open(depth: number, opened: number, beta: number): number {
    const { chains } = this.path[depth];
    const chain = chains.list[opened];
    const taken = this.plyAt(depth + 1).chains.setToRest(chains, opened);
    const ifTaken = 0 - taken - this.search(depth + 1, 1 - taken - beta);
    if (lengthOf(chain) < LONG || ifTaken < beta) return ifTaken;
    const declined = 2 * handedBack(chain) - taken;
    return Math.min(ifTaken, declined + this.search(depth + 1, beta - declined));
  }

  /** A lower bound on the value of opening one chain, from the table alone. */
  private provedGain(depth: number, opened: number): number {
    const { chains } = this.path[depth];
    const chain = chains.list[opened];
    const { chains: rest, key } = this.plyAt(depth + 1);
    const taken = rest.setToRest(chains, opened);
    const bounds = this.table.get(key, writeKey(rest, key));
    const ifTaken = 0 - taken - upperOf(bounds, rest.boxes);
    if (lengthOf(chain) < LONG) return ifTaken;
    return Math.min(ifTaken, 2 * handedBack(chain) - taken + lowerOf(bounds, rest.boxes));
  }

  private plyAt(depth: number): Ply {
    return (this.path[depth] ??= new Ply(this.state.lines));
  }
}
