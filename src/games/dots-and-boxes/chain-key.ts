import { lowestBit, WORD } from '../../base/bits.ts';
import { EDGE, firstEnd, lastEnd, lengthOf, NAME_BITS, type Chains } from './chains.ts';
import { insertInOrder, rankEnds, ranks } from './junction-ranks.ts';

// Room to work in, for any board: all chains but the bare lines on the edge, and those with boxes.
const inner = new Int32Array(512);
const filled = new Int32Array(512);

const ENDS_BITS = 2 * NAME_BITS;

const triangle = (side: number): number => (side * (side + 1)) >> 1;

/** `Math.min` without a branch. Here, as below, one would be mispredicted half the time. */
const lesser = (one: number, other: number): number =>
  other + ((one - other) & ((one - other) >> 31));

/** Enough words to write the key of any position with this many boxes. */
export function keyCapacity(boxes: number): number {
  const bits = NAME_BITS + triangle(Math.min(boxes, EDGE)) + boxes * (ENDS_BITS + 1);
  return Math.ceil(bits / WORD) + 1;
}

/**
 * Spells out the position with its junctions renamed by rank, and returns the number of words.
 * Whatever the ranks, equal keys mean the same game. Good ranks also give the same game the same
 * key, however it is turned, mirrored or bent to lie on the board.
 *
 * First comes the number of junctions. Then a bit for each pair says whether a bare line links them,
 * or, for a junction and itself, whether it has four open sides. Then come the chains with boxes.
 * Any side that is not accounted for is a bare line on the edge of the board.
 */
export function writeKey(chains: Chains, key: Int32Array): number {
  const { list, count } = chains;
  let innerCount = 0;
  for (let index = 0; index < count; index++) {
    const chain = list[index];
    inner[innerCount] = chain;
    innerCount += ((0 - lengthOf(chain)) | (lastEnd(chain) - EDGE)) >>> 31;
  }
  const found = rankEnds(chains, inner, innerCount);
  const rankBits = WORD - Math.clz32(found + 1);

  const start = NAME_BITS + triangle(found);
  key[0] = found;
  for (let word = 1; word <= start >> 5; word++) key[word] = 0;
  for (let rest = chains.crossings; rest !== 0; rest &= rest - 1) {
    const rank = ranks[lowestBit(rest)];
    const bit = NAME_BITS + triangle(rank) + rank;
    key[bit >> 5] |= 1 << bit;
  }
  let filledCount = 0;
  for (let index = 0; index < innerCount; index++) {
    const chain = inner[index];
    const one = ranks[firstEnd(chain)];
    const other = ranks[lastEnd(chain)];
    const lower = lesser(one, other);
    const higher = one + other - lower;
    const isBare = (lengthOf(chain) - 1) >>> 31;
    const bit = isBare * (NAME_BITS + triangle(higher) + lower);
    key[bit >> 5] |= isBare << bit;
    filled[filledCount] = (lengthOf(chain) << ENDS_BITS) | (lower << rankBits) | higher;
    filledCount += 1 - isBare;
  }
  return writeFilled(key, start, filledCount, 2 * rankBits);
}

/** Writes each chain as its two ends and then its length in unary. Returns the number of words. */
function writeFilled(key: Int32Array, start: number, count: number, endsBits: number): number {
  for (let index = 1; index < count; index++) insertInOrder(filled, index, filled[index]);
  let bit = start;
  for (let index = 0; index < count; index++) {
    const ends = filled[index] & ((1 << ENDS_BITS) - 1);
    const next = bit + endsBits + (filled[index] >> ENDS_BITS);
    key[bit >> 5] |= ends << bit;
    key[(bit >> 5) + 1] = (ends >> 1) >> ~bit;
    for (let word = (bit >> 5) + 2; word <= next >> 5; word++) key[word] = 0;
    key[(next - 1) >> 5] |= 1 << (next - 1);
    bit = next;
  }
  return (bit + WORD - 1) >> 5;
}
