import type { Move } from './state.ts';

/** Beyond any margin, and small enough for two bounds to share a word. */
export const UNBOUNDED = 30_000;

export const NO_MOVE: Move = -1;

const FIRST_SLOTS = 2 ** 8;
const MOST_WORDS = 2 ** 26;
const PROBES = 8;

/**
 * What the search has proved of each state: a lower and an upper bound on its value, and its best
 * move. An entry holds the whole key, so two states are never confused. When the table is full,
 * new entries push old ones out, which costs time and never exactness.
 */
export class TranspositionTable {
  /** Rises whenever an entry is moved or pushed out. Until it does, entries stay valid. */
  upheavals = 0;
  /** Each entry is the key, then both bounds in one word, then the best move plus 2. */
  private entries: Int32Array;
  private readonly stride: number;
  private slots = FIRST_SLOTS;
  private used = 0;

  constructor(private readonly keyLength: number) {
    this.stride = keyLength + 2;
    this.entries = new Int32Array(this.slots * this.stride);
  }

  /** The entry for `key`, or -1. */
  find(key: Int32Array): number {
    const entry = this.placeFor(key, 0);
    return !this.isFree(entry) && this.holds(entry, key, 0) ? entry : -1;
  }

  /** The entry for `key`. A new one has no bounds and `NO_MOVE`. */
  findOrAdd(key: Int32Array): number {
    if (2 * this.used > this.slots && 2 * this.entries.length <= MOST_WORDS) this.grow();
    const entry = this.placeFor(key, 0);
    if (this.isFree(entry)) this.used++;
    else if (this.holds(entry, key, 0)) return entry;
    else this.upheavals++;
    for (let word = 0; word < this.keyLength; word++) this.entries[entry + word] = key[word];
    this.update(entry, -UNBOUNDED, UNBOUNDED, NO_MOVE);
    return entry;
  }

  lower(entry: number): number {
    return this.entries[entry + this.keyLength] >> 16;
  }

  upper(entry: number): number {
    return (this.entries[entry + this.keyLength] << 16) >> 16;
  }

  bestMove(entry: number): Move {
    return this.entries[entry + this.keyLength + 1] - 2;
  }

  update(entry: number, lower: number, upper: number, bestMove: Move): void {
    this.entries[entry + this.keyLength] = (lower << 16) | (upper & 0xffff);
    this.entries[entry + this.keyLength + 1] = bestMove + 2;
  }

  store(key: Int32Array, lower: number, upper: number, bestMove: Move): void {
    this.update(this.findOrAdd(key), lower, upper, bestMove);
  }

  clear(): void {
    if (this.used === 0) return;
    this.upheavals++;
    this.used = 0;
    this.slots = FIRST_SLOTS;
    this.entries = new Int32Array(this.slots * this.stride);
  }

  /** Where the key at `start` in `words` is, or would go. */
  private placeFor(words: Int32Array, start: number): number {
    let hash = 0;
    for (let word = 0; word < this.keyLength; word++) {
      hash = Math.imul(hash ^ words[start + word], 0x9e3779b1);
      hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
      hash ^= hash >>> 13;
    }
    const home = (hash & (this.slots - 1)) * this.stride;
    for (let probe = 0; probe < PROBES; probe++) {
      const entry = ((hash + probe) & (this.slots - 1)) * this.stride;
      if (this.isFree(entry) || this.holds(entry, words, start)) return entry;
    }
    return home;
  }

  private isFree(entry: number): boolean {
    return this.entries[entry + this.keyLength + 1] === 0;
  }

  private holds(entry: number, words: Int32Array, start: number): boolean {
    for (let word = 0; word < this.keyLength; word++) {
      if (this.entries[entry + word] !== words[start + word]) return false;
    }
    return true;
  }

  private grow(): void {
    const old = this.entries;
    this.upheavals++;
    this.slots *= 2;
    this.entries = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += this.stride) {
      if (old[from + this.keyLength + 1] === 0) continue;
      const to = this.placeFor(old, from);
      for (let word = 0; word < this.stride; word++) this.entries[to + word] = old[from + word];
    }
  }
}
