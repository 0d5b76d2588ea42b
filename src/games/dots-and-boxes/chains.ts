/** Junctions are numbered from 0, so that a set of them fits in a word. Two names are kept back. */
export const NAME_BITS = 5;
export const NAME_MASK = (1 << NAME_BITS) - 1;
export const EDGE = NAME_MASK - 1;
export const NO_END = NAME_MASK;

/** Enough for the boxes of any board. */
const LENGTH_BITS = 9;
const ENDS_BITS = 2 * NAME_BITS;
const SHAPE_BITS = ENDS_BITS + LENGTH_BITS;
const ENDS_MASK = (1 << ENDS_BITS) - 1;
const SHAPE_MASK = (1 << SHAPE_BITS) - 1;

/**
 * A row of boxes with two open sides each, packed into one number: a label, its length and its ends.
 * An end is a junction (a box with three or four open sides) or the `EDGE` of the board, and a loop
 * has `NO_END`. A line that gives nothing away is a chain of length 0. The label, which is the least
 * of its lines' labels, only serves to put moves in order.
 */
export type Chain = number;

export const chainOf = (label: number, length: number, one: number, other: number): Chain =>
  (label << SHAPE_BITS) |
  (length << ENDS_BITS) |
  (Math.min(one, other) << NAME_BITS) |
  Math.max(one, other);
export const labelOf = (chain: Chain): number => chain >> SHAPE_BITS;
export const lengthOf = (chain: Chain): number => (chain & SHAPE_MASK) >> ENDS_BITS;
export const firstEnd = (chain: Chain): number => (chain >> NAME_BITS) & NAME_MASK;
export const lastEnd = (chain: Chain): number => chain & NAME_MASK;

const endBeyond = (chain: Chain, end: number): number => firstEnd(chain) + lastEnd(chain) - end;

/** The shortest chain whose last two boxes the taker can hand back, however it is opened. */
export const LONG = 3;

/** A position with no box on offer, without its geometry: which chains meet at which junctions. */
export class Chains {
  readonly list: Int32Array;
  count = 0;
  /** The boxes that are still to be won. */
  boxes = 0;
  /** The set of junctions, and the set of those that have all four sides open. */
  junctions = 0;
  crossings = 0;

  constructor(capacity: number) {
    this.list = new Int32Array(capacity);
  }

  add(chain: Chain): void {
    this.list[this.count++] = chain;
    this.cancelTwin(this.count - 1);
  }

  /** Becomes what is left of `whole` once a chain is opened and taken. Returns the boxes taken. */
  setToRest(whole: Chains, opened: number): number {
    const { list } = this;
    const from = whole.list;
    const chain = from[opened];
    const count = whole.count - 1;
    for (let index = 0; index < count; index++) list[index] = from[index];
    list[opened] = from[count];
    this.count = count;
    this.boxes = whole.boxes;
    this.junctions = whole.junctions;
    this.crossings = whole.crossings;
    const taken =
      lengthOf(chain) + this.closeSide(firstEnd(chain)) + this.closeSide(lastEnd(chain));
    this.boxes -= taken;
    return taken;
  }

  /**
   * Whether another chain between the same ends is at least as good to open: its double, or a
   * shorter one that is long too. Each box more in a long chain moves the value by 1 at most.
   */
  isOutdone(opened: number): boolean {
    const { list, count } = this;
    const length = lengthOf(list[opened]);
    for (let index = 0; index < count; index++) {
      if (((list[index] ^ list[opened]) & ENDS_MASK) !== 0) continue;
      const other = lengthOf(list[index]);
      if (other === length ? list[index] < list[opened] : other < length && other >= LONG)
        return true;
    }
    return false;
  }

  /** Takes note that the chain on one side of `end` is gone. Returns the boxes taken with it. */
  private closeSide(end: number): number {
    const bit = this.junctions & (1 << end);
    if (bit === 0) return 0;
    if ((this.crossings & bit) === 0) return this.dissolve(end);
    this.crossings ^= bit;
    return 0;
  }

  /**
   * Does away with a box that is no longer a junction. With two open sides it joins their chains.
   * With one, it is taken along with the chain behind it. Returns the boxes taken.
   */
  private dissolve(box: number): number {
    const { list } = this;
    this.junctions ^= 1 << box;
    let first = 0;
    while (firstEnd(list[first]) !== box && lastEnd(list[first]) !== box) first++;
    let last = this.count - 1;
    while (firstEnd(list[last]) !== box && lastEnd(list[last]) !== box) last--;

    const label = Math.min(labelOf(list[first]), labelOf(list[last]));
    const length = lengthOf(list[first]) + 1;
    const end = endBeyond(list[first], box);
    if (end === box) {
      list[first] = chainOf(label, length, NO_END, NO_END);
    } else if (first === last) {
      this.remove(first);
      return length + this.closeSide(end);
    } else {
      list[first] = chainOf(label, length + lengthOf(list[last]), end, endBeyond(list[last], box));
      this.remove(last);
      this.cancelTwin(first);
    }
    return 0;
  }

  /** Two like short chains on their own change nothing: whoever is given one can give the other. */
  private cancelTwin(index: number): void {
    const chain = this.list[index];
    if (firstEnd(chain) !== EDGE || lengthOf(chain) >= LONG) return;
    for (let twin = 0; twin < this.count; twin++) {
      if (twin === index || ((this.list[twin] ^ chain) & SHAPE_MASK) !== 0) continue;
      this.remove(Math.max(index, twin));
      this.remove(Math.min(index, twin));
      this.boxes -= 2 * lengthOf(chain);
      return;
    }
  }

  private remove(index: number): void {
    this.list[index] = this.list[--this.count];
  }
}
