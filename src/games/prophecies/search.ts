import { lowestBit } from '../../base/bits.ts';
import type { MoveList } from '../../engine/move-list.ts';
import type { Shortcuts } from '../../engine/shortcuts.ts';
import { CHOICES, moveOf, type Prophecies } from './rules.ts';
import { Outlook } from './outlook.ts';

/** Ranks are whole, so points are counted in fractions this small. */
const PARTS = 12;

export class PropheciesSearch implements Shortcuts {
  private readonly outlook: Outlook;
  /** For each line, and an X or each number. */
  private readonly gains: Int16Array;

  constructor(private readonly state: Prophecies) {
    this.outlook = new Outlook(state);
    this.gains = new Int16Array(state.lines.length * CHOICES);
  }

  key(): Int32Array {
    return this.outlook.survey().words;
  }

  settle(beta: number): number | undefined {
    const { least, most } = this.outlook.survey();
    const isFirst = this.state.toMove === 1;
    const lower = isFirst ? least : 0 - most;
    const upper = isFirst ? most : 0 - least;
    return lower >= beta ? lower : upper < beta ? upper : undefined;
  }

  /**
   * Squares that take only an X are all alike. So, in one square, are the numbers that can neither
   * score nor keep the same number out of another square.
   */
  listMoves(moves: MoveList): void {
    const { marks, grid, lines } = this.state;
    const { fits, rooms } = this.outlook.survey();
    const { gains } = this;
    for (let line = 0; line < lines.length; line++) if (rooms[line] > 0) this.weigh(line);
    const start = moves.length;
    let spare = -1;
    for (let row = 0, cell = 0; row < grid.rows; row++) {
      for (let column = grid.rows; column < lines.length; column++, cell++) {
        if (marks.get(cell) !== 0) continue;
        if (fits[cell] === 0) {
          spare = cell;
          continue;
        }
        const idle = fits[cell] & ~this.telling(row) & ~this.telling(column);
        // Bit 0 is the X.
        for (let rest = 1 | (fits[cell] ^ (idle & (idle - 1))); rest !== 0; rest &= rest - 1) {
          const number = lowestBit(rest);
          const rank = gains[row * CHOICES + number] + gains[column * CHOICES + number];
          moves.addRanked(moveOf(cell, number), rank, start);
        }
      }
    }
    if (spare >= 0) moves.addRanked(moveOf(spare, 0), 0, start);
  }

  /** The numbers that could be a line's final count, or that fit in several of its squares. */
  private telling(line: number): number {
    const { tops, contested } = this.outlook;
    return ((2 << tops[line]) - (2 << this.state.lines[line].count)) | contested[line];
  }

  /** What an X, and each number that fits, would do for the mover's prospects in a line. */
  private weigh(line: number): void {
    const { count } = this.state.lines[line];
    const top = this.outlook.tops[line];
    const before = this.prospect(line, count, top, 0);
    for (let rest = 1 | this.outlook.open[line]; rest !== 0; rest &= rest - 1) {
      const number = lowestBit(rest);
      const first = number === 0 ? count : count + 1;
      const last = Math.min(top, first + this.outlook.rooms[line] - 1);
      this.gains[line * CHOICES + number] = this.prospect(line, first, last, number) - before;
    }
  }

  /** The mover's mean lead over some final counts. Those still unwritten favor the rival. */
  private prospect(line: number, first: number, last: number, written: number): number {
    const { leads } = this.state.lines[line];
    const isFirst = this.state.toMove === 1;
    const open = this.outlook.open[line];
    let total = 0;
    for (let end = first; end <= last; end++) {
      if (end === written) total += end;
      else if (end > first && open & (1 << end)) total -= last - first === 1 ? end : end >> 1;
      else total += isFirst ? leads[end] : 0 - leads[end];
    }
    return ((PARTS * total) / (last - first + 1)) | 0;
  }
}
