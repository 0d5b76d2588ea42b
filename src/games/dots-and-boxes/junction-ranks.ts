import { lowestBit } from '../../base/bits.ts';
import {
  EDGE,
  firstEnd,
  lastEnd,
  lengthOf,
  NAME_BITS,
  NAME_MASK,
  NO_END,
  type Chains,
} from './chains.ts';

// Room to work in, for any board. Nothing in it is kept from one position to the next.
const NAMES = NAME_MASK + 1;
const looks = new Int32Array(NAMES);
const surroundings = new Int32Array(NAMES);
/** Each is a junction's look and then its name. */
const sorted = new Int32Array(NAMES);

/** For each end, its rank as last found. */
export const ranks = new Int32Array(NAMES);

/** Below this, telling like junctions apart costs more than searching a position twice. */
const FEWEST_TO_TELL_APART = 6;
const LOOK_MASK = (1 << 24) - 1;

/**
 * Ranks the junctions by how they look, and the two other ends last. Returns the number of
 * junctions. `inner` has the first `count` of the chains, leaving out the bare lines on the edge.
 */
export function rankEnds(chains: Chains, inner: Int32Array, count: number): number {
  const { junctions, crossings } = chains;
  let found = 0;
  for (let rest = junctions; rest !== 0; rest &= rest - 1) {
    const junction = lowestBit(rest);
    looks[junction] = (crossings >> junction) & 1;
    sorted[found++] = junction;
  }
  for (let index = 0; index < count; index++) {
    const chain = inner[index];
    const look = digest(2 * lengthOf(chain) + 1 + ((lastEnd(chain) - EDGE) >>> 31));
    looks[firstEnd(chain)] += look;
    looks[lastEnd(chain)] += look;
  }
  looks[EDGE] = looks[NO_END] = 0;
  lookFurther(inner, count, found);
  if (found >= FEWEST_TO_TELL_APART) tellApart(inner, count, found);

  for (let rank = 0; rank < found; rank++) ranks[sorted[rank] & NAME_MASK] = rank;
  ranks[EDGE] = found;
  ranks[NO_END] = found + 1;
  return found;
}

/** Mixes its neighbors' looks into each junction's, and sorts by that. */
function lookFurther(inner: Int32Array, count: number, found: number): void {
  for (let index = 0; index < count; index++) {
    const chain = inner[index];
    surroundings[firstEnd(chain)] += digest(looks[lastEnd(chain)] + lengthOf(chain));
    surroundings[lastEnd(chain)] += digest(looks[firstEnd(chain)] + lengthOf(chain));
  }
  for (let index = 0; index < found; index++) {
    const junction = sorted[index] & NAME_MASK;
    looks[junction] = (3 * looks[junction] + surroundings[junction]) & LOOK_MASK;
    surroundings[junction] = 0;
    insertInOrder(sorted, index, (looks[junction] << NAME_BITS) | junction);
  }
}

/**
 * Looks further while junctions look alike. When that stops helping they are most likely mirror
 * images, so it does not matter which of them is marked out from the others.
 */
function tellApart(inner: Int32Array, count: number, found: number): void {
  let before = found;
  for (let round = 0; round < found; round++) {
    let ties = 0;
    let tied = 0;
    for (let rank = 1; rank < found; rank++) {
      if (sorted[rank] >> NAME_BITS !== sorted[rank - 1] >> NAME_BITS) continue;
      ties++;
      tied = sorted[rank] & NAME_MASK;
    }
    if (ties === 0) return;
    if (ties === before) looks[tied]++;
    before = ties;
    lookFurther(inner, count, found);
  }
}

/** A scrambled number, small enough for several to be added up. */
const digest = (value: number): number =>
  Math.imul(value, Math.imul(value, 0x9e3779b1) ^ 0x85ebca6b) >>> 11;

export function insertInOrder(list: Int32Array, count: number, value: number): void {
  let place = count;
  for (; place > 0 && list[place - 1] > value; place--) list[place] = list[place - 1];
  list[place] = value;
}
