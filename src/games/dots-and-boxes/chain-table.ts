import { WORD } from '../../base/bits.ts';

/** 2.75 GB for all shelves. One that grows is held twice for a moment, which adds 0.5 GB at most. */
const MOST_WORDS = 11 * 2 ** 26;
const MOST_WORDS_ON_SHELF = 2 ** 28 + 2 ** 10;
const FIRST_SLOT_BITS = 6;
const PROBES = 8;

/** What is proved of a position, in one word above 0: its cost, a lower and an upper bound. */
export type Bounds = number;

const UNKNOWN: Bounds = 0;

const BOUND_BITS = 12;
const BOUND_MASK = (1 << BOUND_BITS) - 1;

export function boundsOf(lower: number, upper: number, nodes: number): Bounds {
  const cost = WORD - Math.clz32(Math.min(nodes + 1, 2 ** 30));
  return (((cost << BOUND_BITS) | (lower & BOUND_MASK)) << BOUND_BITS) | (upper & BOUND_MASK);
}

const lowestField = (bits: number): number => (bits << (WORD - BOUND_BITS)) >> (WORD - BOUND_BITS);

export const lowerOf = (bounds: Bounds, boxes: number): number =>
  bounds === UNKNOWN ? 0 - boxes : lowestField(bounds >> BOUND_BITS);
export const upperOf = (bounds: Bounds, boxes: number): number =>
  bounds === UNKNOWN ? boxes : lowestField(bounds);

/**
 * Bounds by whole keys of any length, within a fixed amount of memory. Where there is no room, the
 * entry that took the fewest nodes to prove makes way, which costs time and never exactness.
 */
export class ChainTable {
  /** One for each length of key. */
  private readonly shelves: Shelf[] = [];
  private spareWords: number;

  constructor(mostWords = MOST_WORDS) {
    this.spareWords = mostWords;
  }

  get(key: Int32Array, words: number): Bounds {
    return this.shelf(words).get(key);
  }

  set(key: Int32Array, words: number, bounds: Bounds): void {
    const shelf = this.shelf(words);
    const { length } = shelf.entries;
    if (shelf.isCrowded && length <= this.spareWords && 2 * length <= MOST_WORDS_ON_SHELF) {
      this.spareWords -= length;
      shelf.grow();
    }
    shelf.set(key, 0, bounds);
  }

  private shelf(words: number): Shelf {
    const { shelves } = this;
    while (shelves.length < words) shelves.push(new Shelf(shelves.length + 1));
    return shelves[words - 1];
  }
}

/** A hash table for keys of one length. Each entry is the key and then its bounds. */
class Shelf {
  entries: Int32Array;
  private slotBits = FIRST_SLOT_BITS;
  private used = 0;

  constructor(private readonly words: number) {
    this.entries = this.emptyEntries();
  }

  get isCrowded(): boolean {
    return this.used > 5 << (this.slotBits - 3);
  }

  get(key: Int32Array): Bounds {
    const { entries, words } = this;
    let entry = this.homeOf(key, 0);
    for (let probe = 0; probe < PROBES; probe++, entry += words + 1) {
      const bounds = entries[entry + words];
      if (bounds === UNKNOWN || this.holds(entry, key, 0)) return bounds;
    }
    return UNKNOWN;
  }

  /** The key is at `start` in `source`. */
  set(source: Int32Array, start: number, bounds: Bounds): void {
    const { entries, words } = this;
    let entry = this.homeOf(source, start);
    let chosen = entry;
    for (let probe = 0; probe < PROBES; probe++, entry += words + 1) {
      if (entries[entry + words] === UNKNOWN || this.holds(entry, source, start)) {
        chosen = entry;
        break;
      }
      if (entries[entry + words] < entries[chosen + words]) chosen = entry;
    }
    if (entries[chosen + words] === UNKNOWN) this.used++;
    for (let word = 0; word < words; word++) entries[chosen + word] = source[start + word];
    entries[chosen + words] = bounds;
  }

  grow(): void {
    const { entries, words } = this;
    this.slotBits++;
    this.used = 0;
    this.entries = this.emptyEntries();
    for (let entry = 0; entry < entries.length; entry += words + 1) {
      if (entries[entry + words] !== UNKNOWN) this.set(entries, entry, entries[entry + words]);
    }
  }

  private emptyEntries(): Int32Array {
    return new Int32Array(((1 << this.slotBits) + PROBES) * (this.words + 1));
  }

  /** By the top bits of the hash, so that growing writes the entries in the order that it reads. */
  private homeOf(source: Int32Array, start: number): number {
    let hash = 0;
    for (let word = 0; word < this.words; word++) {
      hash = Math.imul(hash ^ source[start + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return (Math.imul(hash, 0x85ebca6b) >>> (WORD - this.slotBits)) * (this.words + 1);
  }

  private holds(entry: number, source: Int32Array, start: number): boolean {
    for (let word = 0; word < this.words; word++) {
      if (this.entries[entry + word] !== source[start + word]) return false;
    }
    return true;
  }
}
