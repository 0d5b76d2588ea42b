import { memoize, range, sortBy } from '../../base/lists.ts';
import { MoveList } from '../../engine/move-list.ts';
import type { Budget, Shortcuts } from '../../engine/shortcuts.ts';
import { leadOf } from '../../engine/state.ts';
import { NO_MOVE, TranspositionTable } from '../../engine/table.ts';
import { keyLength, writeKey } from './chain-key.ts';
import { chainOf, Chains, EDGE, firstEnd, lastEnd, lengthOf, LONG, NO_END } from './chains.ts';
import type { Chain } from './chains.ts';
import type { Lines } from './lines.ts';
import type { DotsAndBoxes } from './rules.ts';
import { listWorthwhileLines, mostSides } from './worthwhile.ts';

/** One table grows only so far, and the whole of 4x4 needs more. */
const TABLES_PER_LENGTH = 4;

/** Lines across the board's waist go first: two halves have fewer shapes than one whole. */
const linesInOrder = memoize((lines: Lines): number[] => {
  const { columns, rows } = lines.boxes;
  return sortBy(range(lines.count), (line) => {
    const [from, to] = lines.ends[line].map((dot) => lines.dots.point(dot));
    const offsets = [Math.abs(from[0] + to[0] - columns), Math.abs(from[1] + to[1] - rows)];
    const [along, across] = columns > rows ? offsets : offsets.toReversed();
    return along * (columns + rows) - across;
  });
});

/** Likeliest first: chains that give little away, and that change two junctions rather than one. */
const promiseOf = (chain: Chain): number =>
  0 - 3 * lengthOf(chain) - (firstEnd(chain) >= EDGE ? 5 : 0) - (lastEnd(chain) >= EDGE ? 5 : 0);

/** What it costs the taker of a long chain or a loop to stay in control: the boxes handed back. */
const handedBack = (chain: Chain): number => (firstEnd(chain) === NO_END ? 4 : 2);

/**
 * Searches chains instead of lines, wherever no box is on offer. One step opens a chain and lets the
 * rival take it, so every position searched is again one with no box on offer.
 */
export class ChainSearch implements Shortcuts {
  private readonly path: { readonly chains: Chains; readonly key: Int32Array }[] = [];
  /** Keys of each length are kept apart, so cheap endings never push out the dear openings. */
  private readonly tables: TranspositionTable[] = [];
  private readonly moves = new MoveList();

  constructor(
    private readonly state: DotsAndBoxes,
    private readonly budget: Budget,
  ) {}

  settle(beta: number): number | undefined {
    const { state } = this;
    const { lines, sides } = state;
    if (sides.includes(3)) return undefined;
    const chains = this.chainsAt(0);
    chains.count = 0;
    chains.boxes = state.atStake();
    for (const line of linesInOrder(lines)) {
      const both = lines.boxesOf[line];
      if (!state.isDrawn(line)) chains.list[chains.count++] = chainOf(0, both[0], both[1] ?? EDGE);
    }
    for (let box = 0; box < sides.length; box++) if (sides[box] === 2) chains.tidy(box);
    const banked = leadOf(state.toMove, state.banked());
    return banked + this.search(0, beta - banked);
  }

  /** In much the order of the search, so that a best line follows what is already proved. */
  listMoves(moves: MoveList): void {
    const { state } = this;
    const start = moves.length;
    listWorthwhileLines(state, moves);
    for (const sides of [1, 2]) {
      for (const line of linesInOrder(state.lines).toReversed()) {
        const isSafe = mostSides(state, line) < 2;
        if (isSafe && state.lines.boxesOf[line].length === sides) moves.promote(line, start);
      }
    }
  }

  /** As `settle`, for the boxes still to be won. The margin is odd just when their number is. */
  private search(depth: number, goal: number): number {
    const { budget, moves } = this;
    const { chains, key } = this.path[depth];
    const { boxes, list } = chains;
    const beta = goal + ((goal + boxes) & 1);
    if (beta > boxes) return boxes;
    if (beta <= 0 - boxes) return 0 - boxes;
    if (!budget.spend()) return 0;

    const words = writeKey(chains, key);
    const shelf = words * TABLES_PER_LENGTH + (boxes % TABLES_PER_LENGTH);
    const table = (this.tables[shelf] ??= new TranspositionTable(words));
    const entry = table.find(key);
    const lower = entry < 0 ? 0 - boxes : table.lower(entry);
    const upper = entry < 0 ? boxes : table.upper(entry);
    if (lower >= beta) return lower;
    if (upper < beta) return upper;

    const start = moves.length;
    for (let index = 0; index < chains.count; index++) {
      moves.addRanked(index, promiseOf(list[index]), start);
    }
    let best = 0 - boxes;
    for (let index = start; index < moves.length && best < beta && !budget.isSpent; index++) {
      best = Math.max(best, this.open(depth, moves.at(index), beta));
    }
    moves.length = start;

    if (budget.isSpent) return 0;
    best -= (best + boxes) & 1;
    if (best >= beta) table.store(key, best, upper, NO_MOVE);
    else table.store(key, lower, best, NO_MOVE);
    return best;
  }

  /** A bound on the value of opening one chain, on the same side of `beta` as the value. */
  private open(depth: number, opened: number, beta: number): number {
    const { chains } = this.path[depth];
    const chain = chains.list[opened];
    const isLong = lengthOf(chain) >= LONG;
    // The rival picks who moves next, and so gains at least the average of the two choices.
    const most = handedBack(chain) - lengthOf(chain);
    if (isLong && most < beta) return most;
    if (chains.isOutdone(opened)) return 0 - chains.boxes;

    const taken = this.chainsAt(depth + 1).setToRest(chains, opened);
    const ifTaken = 0 - taken - this.search(depth + 1, 1 - taken - beta);
    if (!isLong || ifTaken < beta) return ifTaken;
    const declined = 2 * handedBack(chain) - taken;
    return Math.min(ifTaken, declined + this.search(depth + 1, beta - declined));
  }

  private chainsAt(depth: number): Chains {
    const { lines, boxes } = this.state;
    this.path[depth] ??= {
      chains: new Chains(lines.count),
      key: new Int32Array(keyLength(lines.count, boxes.count) + 1),
    };
    return this.path[depth].chains;
  }
}
