import { countBits } from '../../base/bits.ts';
import { keyCapacity } from './chain-key.ts';
import { Chains, EDGE, firstEnd, labelOf, lastEnd, lengthOf, LONG, type Chain } from './chains.ts';
import type { Lines } from './lines.ts';

// What speaks against opening a chain: each box that it gives away, and each end that is no junction.
const DOUBT_PER_BOX = 3 * 64;
const DOUBT_PER_LOOSE_END = 5 * 64;
/** Keeps the doubt within its bits. */
const MOST_BOXES_WEIGHED = 8;
/** How far a record of successes or failures can outweigh that. Each try moves it by a sixteenth. */
const BEST_RECORD = 10 * 64;
/** Smaller positions keep no record: a steady order makes them meet again in the table. */
const FEWEST_JUNCTIONS_TO_LEARN = 5;

/** Enough for the lines of any board. */
const INDEX_BITS = 10;
const INDEX_MASK = (1 << INDEX_BITS) - 1;

const recordOf = (chain: Chain): number =>
  LONG * labelOf(chain) + Math.min(lengthOf(chain), LONG - 1);

/** One depth of the search: its position, and the order in which to open its chains. */
export class Ply {
  readonly chains: Chains;
  readonly key: Int32Array;
  /** Each is the doubt about a chain, its label and its index. Those before `tried` are in order. */
  private readonly moves: Int32Array;
  private count = 0;
  private tried = 0;
  /** How well each chain has lately done at this depth. */
  private readonly records: Int16Array;

  constructor(lines: Lines) {
    this.chains = new Chains(lines.count);
    this.key = new Int32Array(keyCapacity(lines.boxes.count));
    this.moves = new Int32Array(lines.count);
    this.records = new Int16Array(LONG * lines.count);
  }

  clearMoves(): void {
    this.count = this.tried = 0;
  }

  /** Likeliest first: chains that give little away, and that change two junctions rather than one. */
  addMove(index: number): void {
    const chain = this.chains.list[index];
    const looseEnds = Number(firstEnd(chain) >= EDGE) + Number(lastEnd(chain) >= EDGE);
    const given = Math.min(lengthOf(chain), MOST_BOXES_WEIGHED);
    const record = this.records[recordOf(chain)];
    const doubt = (DOUBT_PER_BOX * given + DOUBT_PER_LOOSE_END * looseEnds - record) >> 2;
    this.moves[this.count++] = (((doubt << INDEX_BITS) | labelOf(chain)) << INDEX_BITS) | index;
  }

  /** The index of the likeliest chain not yet tried, or -1. Most searches need only one or two. */
  nextMove(): number {
    const { moves, count, tried } = this;
    if (tried === count) return -1;
    let least = tried;
    for (let index = tried + 1; index < count; index++) {
      if (moves[index] < moves[least]) least = index;
    }
    const move = moves[least];
    moves[least] = moves[tried];
    moves[this.tried++] = move;
    return move & INDEX_MASK;
  }

  /** The move tried last did what those before it could not. */
  learn(): void {
    const { moves, records, tried, chains } = this;
    if (countBits(chains.junctions) < FEWEST_JUNCTIONS_TO_LEARN) return;
    for (let index = 0; index < tried; index++) {
      const record = recordOf(chains.list[moves[index] & INDEX_MASK]);
      const aim = index === tried - 1 ? BEST_RECORD : 0 - BEST_RECORD;
      records[record] += (aim - records[record]) >> 4;
    }
  }
}
