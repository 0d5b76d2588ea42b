import { WORD } from '../../base/bits.ts';
import { EDGE, firstEnd, lastEnd, lengthOf, NAME_BITS, NAME_MASK, NO_END } from './chains.ts';
import type { Chains } from './chains.ts';

// Room to work in, for any board. Nothing in it is kept from one key to the next.
const NAMES = NAME_MASK + 1;
const junctions = new Int32Array(NAMES);
const looks = new Int32Array(NAMES);
const surroundings = new Int32Array(NAMES);
const ranks = new Int32Array(NAMES);
const renamed = new Int32Array(2 * NAMES);

/** Junctions that look alike from this many chains away are ranked by their names. */
const FURTHEST_SIGHT = 2;

/** A key starts with the number of bits that it gives to a rank. */
const HEAD_BITS = 4;

/** The words in the key of this many chains and boxes. */
export function keyLength(chains: number, boxes: number, rankBits = NAME_BITS): number {
  return Math.ceil((HEAD_BITS + chains * (rankBits + 2) + boxes + 1) / WORD);
}

/**
 * Spells out every chain, with its ends renamed by rank, and returns the number of words. Whatever
 * the ranks, equal keys mean the same game. Good ranks also give the same game the same key, however
 * it is turned, mirrored or bent to lie on the board. `key` needs one word to spare.
 */
export function writeKey(chains: Chains, key: Int32Array): number {
  const { list, count } = chains;
  const rankBits = WORD - Math.clz32(rankEnds(chains));
  for (let index = 0; index < count; index++) {
    const one = ranks[firstEnd(list[index])];
    const other = ranks[lastEnd(list[index])];
    const ends = (Math.min(one, other) << NAME_BITS) | Math.max(one, other);
    insertInOrder(renamed, index, (ends << NAME_BITS) | lengthOf(list[index]));
  }

  const words = keyLength(count, chains.boxes, rankBits);
  key[0] = rankBits;
  for (let word = 1; word < words; word++) key[word] = 0;
  // For each chain: the rise in its lower rank in unary, its higher rank, and its length in unary.
  let before = HEAD_BITS;
  for (let index = 0; index < count; index++) {
    const bit = before + (renamed[index] >> (2 * NAME_BITS));
    const higher = (renamed[index] >> NAME_BITS) & NAME_MASK;
    const length = renamed[index] & NAME_MASK;
    key[bit >> 5] |= (2 * higher + 1) << bit;
    key[(bit >> 5) + 1] |= higher >> ~bit;
    const last = bit + 1 + rankBits + length;
    key[last >> 5] |= 1 << last;
    before += rankBits + length + 2;
  }
  return words;
}

/** Ranks the junctions by how they look, and the two other ends last. Returns the top rank. */
function rankEnds(chains: Chains): number {
  const found = findJunctions(chains);
  let sight = 1;
  while (!lookFurther(chains, found) && sight < FURTHEST_SIGHT) sight++;
  for (let rank = 0; rank < found; rank++) {
    ranks[junctions[rank] & NAME_MASK] = rank;
    looks[junctions[rank] & NAME_MASK] = 0;
  }
  ranks[EDGE] = found;
  ranks[NO_END] = found + 1;
  return found + 1;
}

/** Lists the junctions, and gives each a look that digests its own chains. Returns their number. */
function findJunctions({ list, count }: Chains): number {
  let found = 0;
  looks[EDGE] = looks[NO_END] = 1;
  for (let index = 0; index < count; index++) {
    const one = firstEnd(list[index]);
    const other = lastEnd(list[index]);
    const look = digest(2 * lengthOf(list[index]) + (other === EDGE ? 1 : 2));
    // An end is kept only if it has no look yet. A branch here would be mispredicted half the time.
    junctions[found] = one;
    found += (looks[one] - 1) >>> 31;
    looks[one] += look;
    junctions[found] = other;
    found += (looks[other] - 1) >>> 31;
    looks[other] += look;
  }
  looks[EDGE] = 1;
  return found;
}

/** Mixes its neighbors' looks into each junction's, and sorts by that. True if no two look alike. */
function lookFurther({ list, count }: Chains, found: number): boolean {
  for (let index = 0; index < count; index++) {
    const one = firstEnd(list[index]);
    const other = lastEnd(list[index]);
    surroundings[one] += digest(looks[other] + lengthOf(list[index]));
    surroundings[other] += digest(looks[one] + lengthOf(list[index]));
  }
  for (let index = 0; index < found; index++) {
    const junction = junctions[index] & NAME_MASK;
    looks[junction] += surroundings[junction];
    surroundings[junction] = 0;
    insertInOrder(junctions, index, (looks[junction] << NAME_BITS) | junction);
  }
  for (let index = 1; index < found; index++) {
    if (junctions[index] >> NAME_BITS === junctions[index - 1] >> NAME_BITS) return false;
  }
  return true;
}

/** A scrambled number above 0, small enough for many to be added up. */
function digest(value: number): number {
  return (Math.imul(value, Math.imul(value, 0x9e3779b1) ^ 0x85ebca6b) >>> 13) + 1;
}

function insertInOrder(list: Int32Array, count: number, value: number): void {
  let place = count;
  for (; place > 0 && list[place - 1] > value; place--) list[place] = list[place - 1];
  list[place] = value;
}
