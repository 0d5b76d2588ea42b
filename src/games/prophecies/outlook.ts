import { countBits, lowestBit, WORD } from '../../base/bits.ts';
import { KeyWatch } from '../kit/key-watch.ts';
import type { Prophecies } from './rules.ts';

// In a line's word of the key, each number has two bits, and the count goes above them.
const OPEN = 1;
const FIRSTS = 2;
const SECONDS = 3;
const COUNT_SHIFT = 26;
/** In place of the count, once it no longer matters. */
const DECIDED = 15;

/**
 * All that the result still depends on: the numbers that fit in each square, how many squares take
 * only an X, the prophecies that can still come true, and the points that are certain. A set of
 * numbers has a bit for each, and lines are numbered as in the state.
 */
export class Outlook {
  /** A word for each line, two for those totals, and a bit for each square where a number fits. */
  readonly words: Int32Array;
  /** For each empty square, the numbers that fit. */
  readonly fits: Int32Array;
  /** For each line, the numbers that fit in some square of it, and those that fit in several. */
  readonly open: Int32Array;
  readonly contested: Int32Array;
  /** For each line, how many of its squares a number fits in. */
  readonly rooms: Int32Array;
  /** For each line, the highest count that it can reach. */
  readonly tops: Int32Array;
  /** Bounds on player 1's final lead. */
  least = 0;
  most = 0;
  private readonly unwritten: Int32Array;
  private readonly watch = new KeyWatch();

  constructor(private readonly state: Prophecies) {
    const { lines, grid } = state;
    this.words = new Int32Array(lines.length + 2 + Math.ceil(grid.count / WORD));
    this.fits = new Int32Array(grid.count);
    this.open = new Int32Array(lines.length);
    this.contested = new Int32Array(lines.length);
    this.rooms = new Int32Array(lines.length);
    this.tops = new Int32Array(lines.length);
    this.unwritten = new Int32Array(lines.length);
  }

  /** Catches up with the state. */
  survey(): this {
    if (this.watch.isNew(this.state.key())) {
      this.resetLines();
      this.surveySquares();
      this.surveyLines();
    }
    return this;
  }

  private resetLines(): void {
    const { lines, highest } = this.state;
    for (let line = 0; line < lines.length; line++) {
      const { leads, empty } = lines[line];
      let numbers = 0;
      for (let number = 1; empty > 0 && number <= highest; number++) {
        if (leads[number] === 0) numbers |= 1 << number;
      }
      this.unwritten[line] = numbers;
      this.open[line] = 0;
      this.contested[line] = 0;
      this.rooms[line] = 0;
    }
  }

  private surveySquares(): void {
    const { words, unwritten } = this;
    const { grid, marks, lines } = this.state;
    for (let word = lines.length; word < words.length; word++) words[word] = 0;
    for (let row = 0, cell = 0; row < grid.rows; row++) {
      for (let column = grid.rows; column < lines.length; column++, cell++) {
        if (marks.get(cell) !== 0) continue;
        const numbers = unwritten[row] & unwritten[column];
        this.fits[cell] = numbers;
        if (numbers === 0) {
          words[lines.length + 1]++;
          continue;
        }
        words[lines.length + 2 + (cell >> 5)] |= 1 << cell;
        this.admit(row, numbers);
        this.admit(column, numbers);
      }
    }
  }

  private admit(line: number, numbers: number): void {
    this.contested[line] |= this.open[line] & numbers;
    this.open[line] |= numbers;
    this.rooms[line]++;
  }

  private surveyLines(): void {
    const { words, open, tops } = this;
    const { lines } = this.state;
    this.least = 0;
    this.most = 0;
    for (let line = 0; line < lines.length; line++) {
      const { leads, count } = lines[line];
      tops[line] = count + Math.min(this.rooms[line], countBits(open[line]));
      let least = leads[count];
      let most = least;
      let word = count << COUNT_SHIFT;
      for (let end = count; end <= tops[line]; end++) {
        const isOpen = end > count && (open[line] & (1 << end)) !== 0;
        least = Math.min(least, isOpen ? -end : leads[end]);
        most = Math.max(most, isOpen ? end : leads[end]);
        if (leads[end] !== 0) word |= (leads[end] > 0 ? FIRSTS : SECONDS) << (2 * end);
      }
      if (least === most) {
        words[lines.length] += least;
        word = DECIDED << COUNT_SHIFT;
      }
      for (let rest = open[line]; rest !== 0; rest &= rest - 1)
        word |= OPEN << (2 * lowestBit(rest));
      words[line] = word;
      this.least += least;
      this.most += most;
    }
  }
}
