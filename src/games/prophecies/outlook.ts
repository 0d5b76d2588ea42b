import { countBits, lowestBit, WORD } from '../../base/bits.ts';
import { KeyWatch } from '../kit/key-watch.ts';
import type { Prophecies } from './rules.ts';

// A line's word of the key is two sets of numbers, then its count.
const SET_BITS = 13;
/** In place of the count, once it no longer matters. */
const DECIDED = 15;

/** The best lead of a player in a line that ends on one of `ends`, given who may score each. */
function bestLead(ends: number, yours: number, theirs: number): number {
  if (yours !== 0) return WORD - 1 - Math.clz32(yours);
  return ends === theirs ? 0 - lowestBit(theirs) : 0;
}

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
  private readonly watch = new KeyWatch();

  constructor(private readonly state: Prophecies) {
    const { lines, grid } = state;
    this.words = new Int32Array(lines.length + 2 + Math.ceil(grid.count / WORD));
    this.fits = new Int32Array(grid.count);
    this.open = new Int32Array(lines.length);
    this.contested = new Int32Array(lines.length);
    this.rooms = new Int32Array(lines.length);
    this.tops = new Int32Array(lines.length);
  }

  /** Catches up with the state. */
  survey(): this {
    if (this.watch.isNew(this.state.key())) {
      this.surveySquares();
      this.surveyLines();
    }
    return this;
  }

  private surveySquares(): void {
    const { words, open, contested, rooms } = this;
    const { grid, marks, lines, highest } = this.state;
    for (let line = 0; line < lines.length; line++) open[line] = contested[line] = rooms[line] = 0;
    for (let word = lines.length; word < words.length; word++) words[word] = 0;
    for (let row = 0; row < grid.rows; row++) {
      if (lines[row].empty === 0) continue;
      const unwritten = ((2 << highest) - 2) & ~lines[row].written;
      for (let column = grid.rows; column < lines.length; column++) {
        const cell = row * grid.columns + column - grid.rows;
        if (marks.get(cell) !== 0) continue;
        const numbers = unwritten & ~lines[column].written;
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
      const { count, written, firsts } = lines[line];
      tops[line] = count + Math.min(this.rooms[line], countBits(open[line]));
      const ends = (2 << tops[line]) - (1 << count);
      const ones = ends & firsts;
      const twos = ends & (written ^ firsts);
      // To write the present count is to spoil it.
      const anybodys = ends & open[line] & ~(1 << count);
      const most = bestLead(ends, ones | anybodys, twos);
      const least = 0 - bestLead(ends, twos | anybodys, ones);
      this.least += least;
      this.most += most;
      if (least === most) {
        words[lines.length] += least;
        words[line] = open[line] | (DECIDED << (2 * SET_BITS));
      } else {
        words[line] = open[line] | ones | ((ones | twos) << SET_BITS) | (count << (2 * SET_BITS));
      }
    }
  }
}
