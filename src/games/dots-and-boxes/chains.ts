/** A junction is named by its box. The last two names are beyond the boxes of any board. */
export const NAME_BITS = 9;
export const NAME_MASK = (1 << NAME_BITS) - 1;
export const EDGE = NAME_MASK - 1;
export const NO_END = NAME_MASK;

/**
 * A row of boxes with two open sides each, packed into one number: its length and its two ends.
 * An end is a junction (a box with three or four open sides) or the `EDGE` of the board, and a loop
 * has `NO_END`. A line that gives nothing away is a chain of length 0.
 */
export type Chain = number;

export const chainOf = (length: number, one: number, other: number): Chain =>
  (((length << NAME_BITS) | Math.min(one, other)) << NAME_BITS) | Math.max(one, other);
export const lengthOf = (chain: Chain): number => chain >> (2 * NAME_BITS);
export const firstEnd = (chain: Chain): number => (chain >> NAME_BITS) & NAME_MASK;
export const lastEnd = (chain: Chain): number => chain & NAME_MASK;

const haveSameEnds = (one: Chain, other: Chain): boolean =>
  ((one ^ other) & ((1 << (2 * NAME_BITS)) - 1)) === 0;
const endBeyond = (chain: Chain, end: number): number => firstEnd(chain) + lastEnd(chain) - end;

/** The shortest chain whose last two boxes the taker can hand back, however it is opened. */
export const LONG = 3;

/** A position with no box on offer, without its geometry: which chains meet at which junctions. */
export class Chains {
  readonly list: Int32Array;
  count = 0;
  /** The boxes that are still to be won. */
  boxes = 0;

  constructor(capacity: number) {
    this.list = new Int32Array(capacity);
  }

  /** Becomes what is left of `whole` once a chain is opened and taken. Returns the boxes taken. */
  setToRest(whole: Chains, opened: number): number {
    const { list } = this;
    const from = whole.list;
    const chain = from[opened];
    this.count = whole.count - 1;
    for (let index = 0; index < opened; index++) list[index] = from[index];
    for (let index = opened; index < this.count; index++) list[index] = from[index + 1];
    this.boxes = whole.boxes;
    const taken = lengthOf(chain) + this.tidy(firstEnd(chain)) + this.tidy(lastEnd(chain));
    this.boxes -= taken;
    return taken;
  }

  /**
   * Whether another chain between the same ends is at least as good to open: its double, or a
   * shorter one that is long too. Each box more in a long chain moves the value by 1 at most.
   */
  isOutdone(opened: number): boolean {
    const { list } = this;
    const chain = list[opened];
    const rivals = lengthOf(chain) > LONG ? this.count : opened;
    for (let index = 0; index < rivals; index++) {
      const other = list[index];
      if (!haveSameEnds(chain, other)) continue;
      if (other === chain ? index < opened : other < chain && lengthOf(other) >= LONG) return true;
    }
    return false;
  }

  /**
   * Does away with a box that is no longer a junction. With two open sides it joins their chains.
   * With one, it is taken along with the chain behind it. Returns the boxes taken.
   */
  tidy(box: number): number {
    if (box >= EDGE) return 0;
    const { list, count } = this;
    let sides = 0;
    let first = 0;
    let last = 0;
    for (let index = 0; index < count; index++) {
      if (firstEnd(list[index]) !== box && lastEnd(list[index]) !== box) continue;
      if (sides === 0) first = index;
      last = index;
      sides += firstEnd(list[index]) === lastEnd(list[index]) ? 2 : 1;
      if (sides > 2) return 0;
    }
    if (sides === 0) return 0;

    const length = lengthOf(list[first]) + 1;
    const end = endBeyond(list[first], box);
    if (sides === 1) {
      this.remove(first);
      return length + this.tidy(end);
    }
    if (first === last) {
      list[first] = chainOf(length, NO_END, NO_END);
    } else {
      list[first] = chainOf(length + lengthOf(list[last]), end, endBeyond(list[last], box));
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
      if (twin === index || this.list[twin] !== chain) continue;
      this.remove(Math.max(index, twin));
      this.remove(Math.min(index, twin));
      this.boxes -= 2 * lengthOf(chain);
      return;
    }
  }

  private remove(index: number): void {
    this.count--;
    for (let later = index; later < this.count; later++) this.list[later] = this.list[later + 1];
  }
}
