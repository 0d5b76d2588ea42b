import { demand } from './errors.ts';

/** Numbers of unknown size are written three bits at a time, with a fourth bit for "more". */
const NUMBER_STEP = 8;

/** Packs digits, each in a base of its own, into one big number with no bits to spare. */
export class DigitWriter {
  value = 0n;
  private place = 1n;

  /** Writes one of the values 0 to `base` - 1. */
  digit(digit: number, base: number): void {
    this.value += BigInt(digit) * this.place;
    this.place *= BigInt(base);
  }

  /** Writes any whole number, so that a later release can widen its range. */
  number(number: number): void {
    const rest = Math.floor(number / NUMBER_STEP);
    this.digit(number % NUMBER_STEP, NUMBER_STEP);
    this.digit(rest > 0 ? 1 : 0, 2);
    if (rest > 0) this.number(rest - 1);
  }
}

/** Reads back what a `DigitWriter` wrote, given the same bases in the same order. */
export class DigitReader {
  constructor(private value: bigint) {}

  digit(base: number): number {
    demand(base > 0, 'it holds more than the game allows');
    const digit = Number(this.value % BigInt(base));
    this.value /= BigInt(base);
    return digit;
  }

  number(): number {
    const low = this.digit(NUMBER_STEP);
    return this.digit(2) === 1 ? low + (this.number() + 1) * NUMBER_STEP : low;
  }

  get isSpent(): boolean {
    return this.value === 0n;
  }
}
