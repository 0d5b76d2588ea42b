/**
 * A row of small numbers, packed into 32-bit words. A game that keeps its whole state in one of
 * these has its table key for free: `words`.
 */
export class Cells {
  readonly words: Int32Array;
  /** A cell takes 2 ** `widthLog` bits, so that none straddles two words. */
  private readonly widthLog: number;
  private readonly mask: number;

  /** `count` cells, all 0, that can each hold 0 to `largest`. */
  constructor(
    readonly count: number,
    largest: number,
  ) {
    const bits = 32 - Math.clz32(largest);
    this.widthLog = 32 - Math.clz32(bits - 1);
    this.mask = 2 ** (1 << this.widthLog) - 1;
    this.words = new Int32Array(Math.ceil((count << this.widthLog) / 32));
  }

  get(cell: number): number {
    const bit = cell << this.widthLog;
    return (this.words[bit >> 5] >>> bit) & this.mask;
  }

  set(cell: number, value: number): void {
    const bit = cell << this.widthLog;
    this.words[bit >> 5] = (this.words[bit >> 5] & ~(this.mask << bit)) | (value << bit);
  }
}
