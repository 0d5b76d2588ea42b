import { lowestBit, WORD } from '../base/bits.ts';
import { bitSet, type BitSet } from './bit-set.ts';
import { MoveList } from './move-list.ts';
import type { Budget } from './shortcuts.ts';
import type { Move } from './state.ts';
import { NO_MOVE, TranspositionTable, UNBOUNDED } from './table.ts';

/** A game on a set of items, in which both players have the same moves and the last to move wins. */
export interface ImpartialGame {
  /** For each item, those that it is linked to, both ways. A move affects only linked items. */
  readonly links: readonly BitSet[];
  /** Adds the moves in a part, those that break it up most first. */
  listMoves(part: BitSet, moves: MoveList): void;
  make(items: BitSet, move: Move): void;
  /** The nimber of a part of `size` items, where that takes no search. */
  glance(part: BitSet, size: number): number | undefined;
}

/**
 * Solves an impartial game part by part. Each part plays like a Nim row whose length is its
 * nimber, and the mover loses when the nimbers XOR to 0 (Sprague and Grundy).
 */
export class NimSum {
  /** Bounds on the nimber of each part. */
  private readonly table: TranspositionTable;
  private readonly moves = new MoveList();
  /** Sets to work in. A call may use those from its `depth` on. */
  private readonly sets: BitSet[] = [];
  private readonly queue: Int32Array;

  constructor(
    private readonly game: ImpartialGame,
    private readonly budget: Budget,
  ) {
    this.table = new TranspositionTable(this.setAt(0).length);
    this.queue = new Int32Array(game.links.length);
  }

  moverWins(items: BitSet): boolean {
    this.setAt(0).set(items);
    return !this.hasNimber(this.setAt(0), 0, 1);
  }

  /** Uses up `items`. The largest part need not be measured, only compared with all the others. */
  private hasNimber(items: BitSet, nimber: number, depth: number): boolean {
    if (!this.budget.spend()) return true;
    let largest = this.setAt(depth);
    let other = this.setAt(depth + 1);
    let largestSize = this.takePart(items, largest);
    if (largestSize === 0) return nimber === 0;
    for (let size = this.takePart(items, other); size > 0; size = this.takePart(items, other)) {
      if (size > largestSize) {
        const smaller = largest;
        const smallerSize = largestSize;
        largest = other;
        largestSize = size;
        other = smaller;
        size = smallerSize;
      }
      nimber ^= this.nimberOf(other, size, UNBOUNDED, depth + 2);
    }
    return this.nimberOf(largest, largestSize, nimber, depth + 2) === nimber;
  }

  /** The least nimber that no move leads to, or some number above `most` if it is above that. */
  private nimberOf(part: BitSet, size: number, most: number, depth: number): number {
    const seen = this.game.glance(part, size);
    if (seen !== undefined) return seen;
    const { table } = this;
    const entry = table.find(part);
    let nimber = entry < 0 ? 0 : table.lower(entry);
    if (nimber > most || (entry >= 0 && nimber === table.upper(entry))) return nimber;

    const start = this.moves.length;
    this.game.listMoves(part, this.moves);
    while (nimber <= most && this.leadsTo(part, nimber, start, depth)) nimber++;
    this.moves.length = start;
    if (!this.budget.isSpent)
      table.store(part, nimber, nimber > most ? UNBOUNDED : nimber, NO_MOVE);
    return nimber;
  }

  /** Whether one of the moves from `start` on leaves a position with this nimber. */
  private leadsTo(part: BitSet, nimber: number, start: number, depth: number): boolean {
    const { moves } = this;
    const rest = this.setAt(depth);
    for (let index = start; index < moves.length; index++) {
      for (let word = 0; word < part.length; word++) rest[word] = part[word];
      this.game.make(rest, moves.at(index));
      if (this.hasNimber(rest, nimber, depth + 1)) return !this.budget.isSpent;
    }
    return false;
  }

  /** Moves one part out of `items` and into `part`. Returns its size, or 0 if none was left. */
  private takePart(items: BitSet, part: BitSet): number {
    const { queue } = this;
    const { links } = this.game;
    let size = 0;
    for (let word = 0; word < items.length; word++) {
      part[word] = size === 0 ? items[word] & -items[word] : 0;
      items[word] ^= part[word];
      if (part[word] !== 0) queue[size++] = WORD * word + lowestBit(part[word]);
    }
    for (let index = 0; index < size; index++) {
      const linked = links[queue[index]];
      for (let word = 0; word < items.length; word++) {
        let found = linked[word] & items[word];
        items[word] ^= found;
        part[word] |= found;
        for (; found !== 0; found &= found - 1) queue[size++] = WORD * word + lowestBit(found);
      }
    }
    return size;
  }

  private setAt(depth: number): BitSet {
    while (depth >= this.sets.length) this.sets.push(bitSet(this.game.links.length));
    return this.sets[depth];
  }
}
