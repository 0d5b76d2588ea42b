import { countBits, WORD } from '../base/bits.ts';

/** Small whole numbers, as the bits of some words. Sets that meet must have the same length. */
export type BitSet = Int32Array;

/** A set with room for the numbers below `room`. */
export function bitSet(room: number, members: readonly number[] = []): BitSet {
  const set = new Int32Array(Math.ceil(room / WORD));
  for (const member of members) include(set, member);
  return set;
}

export function has(set: BitSet, member: number): boolean {
  return ((set[member >> 5] >> member) & 1) === 1;
}

export function include(set: BitSet, member: number): void {
  set[member >> 5] |= 1 << member;
}

export function exclude(set: BitSet, member: number): void {
  set[member >> 5] &= ~(1 << member);
}

export function excludeAll(set: BitSet, others: BitSet): void {
  for (let word = 0; word < set.length; word++) set[word] &= ~others[word];
}

export function countShared(set: BitSet, other: BitSet): number {
  let count = 0;
  for (let word = 0; word < set.length; word++) count += countBits(set[word] & other[word]);
  return count;
}

/** Quicker than counting, for a small `count`. */
export function sharesMoreThan(set: BitSet, other: BitSet, count: number): boolean {
  for (let word = 0; word < set.length; word++) {
    for (let rest = set[word] & other[word]; rest !== 0; rest &= rest - 1) {
      if (--count < 0) return true;
    }
  }
  return false;
}
