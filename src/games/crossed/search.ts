import { countBits } from '../../base/bits.ts';
import { MoveList } from '../../engine/move-list.ts';
import type { Budget, Shortcuts } from '../../engine/shortcuts.ts';
import { leadOf } from '../../engine/state.ts';
import { UNBOUNDED } from '../../engine/table.ts';
import { FOR_OWN_LINE, FOR_RIVALS_LINE, type Crossed } from './rules.ts';

/** With so few unused dots, a position is quicker to search again than to look up. */
const FEW_DOTS = 10;

/** A dot is a word: the side of the square that it is on, then a bit for each line. */
const SIDE = 3;
const FIRST_LINE = 4;
const EVEN_LINES = 0x15555554;
const ODD_LINES = EVEN_LINES << 1;

/**
 * Sees only the unused dots, and for each the lines whose ends it lies between. Two dots differ in
 * just the lines that a line from one to the other would cross.
 */
export class CrossedSearch implements Shortcuts {
  /** For each turn, a row of the dots that are unused then. */
  private readonly dots: Int32Array;
  /** The state's own numbers for the dots in the row that was read from it last. */
  private readonly numbers: Int32Array;
  private readonly width: number;
  /** Each holds the places of two dots in their row, in a byte each. */
  private readonly pairs = new MoveList();

  constructor(
    private readonly state: Crossed,
    private readonly budget: Budget,
  ) {
    this.width = state.square.dots.length;
    this.dots = new Int32Array((this.width * this.width) / 2);
    this.numbers = new Int32Array(this.width);
  }

  listMoves(moves: MoveList): void {
    const { pairs, numbers, state } = this;
    this.listPairs(this.read());
    for (let index = 0; index < pairs.length; index++) {
      const pair = pairs.at(index);
      moves.add(state.segments.between(numbers[pair >> 8], numbers[pair & 255]));
    }
    pairs.length = 0;
  }

  settle(beta: number): number | undefined {
    const { state } = this;
    if (this.width - 2 * state.lines.length > FEW_DOTS) return undefined;
    const banked = leadOf(state.toMove, state.banked());
    return banked + this.search(this.read(), beta - banked);
  }

  /** Fills the row for the state's turn, and returns that turn. */
  private read(): number {
    const { state, dots, numbers, width } = this;
    const { lines, segments, square } = state;
    const row = lines.length * width;
    // Going round the square, a line's bit comes on at one of its ends and goes off at the other.
    numbers.fill(0);
    for (let turn = 0; turn < lines.length; turn++) {
      numbers[segments.from(lines.at(turn))] = FIRST_LINE << turn;
      numbers[segments.to(lines.at(turn))] = FIRST_LINE << turn;
    }
    for (let dot = 0, count = 0, between = 0; dot < width; dot++) {
      between ^= numbers[dot];
      if (numbers[dot] !== 0) continue;
      dots[row + count] = between | square.side(dot);
      numbers[count++] = dot;
    }
    return lines.length;
  }

  /** A bound, as `settle` gives, on the lead that the mover gains from `turn` on. */
  private search(turn: number, beta: number): number {
    const { dots, pairs, width } = this;
    if (!this.budget.spend()) return 0;
    const row = turn * width;
    const count = width - 2 * turn;
    if (count === 2) return worth(dots[row] ^ dots[row + 1], turn);
    if (count === 4) return lastTwo(dots[row], dots[row + 1], dots[row + 2], dots[row + 3], turn);

    const start = pairs.length;
    this.listPairs(turn);
    let best = pairs.length === start ? 0 : -UNBOUNDED;
    for (let index = start; index < pairs.length && best < beta; index++) {
      const from = pairs.at(index) >> 8;
      const to = pairs.at(index) & 255;
      for (let place = 0, next = row + width; place < count; place++) {
        if (place === from || place === to) continue;
        dots[next++] = dots[row + place] | (place > from && place < to ? FIRST_LINE << turn : 0);
      }
      const points = worth(dots[row + from] ^ dots[row + to], turn);
      best = Math.max(best, points - this.search(turn + 1, points + 1 - beta));
    }
    pairs.length = start;
    return best;
  }

  /** Ranks lines by their points and, for whoever draws last, by the later lines across them. */
  private listPairs(turn: number): void {
    const { dots, pairs, width } = this;
    const row = turn * width;
    const count = width - 2 * turn;
    const drawsLast = count % 4 === 2;
    const start = pairs.length;
    for (let from = 0; from < count; from++) {
      for (let to = from + 1; to < count; to++) {
        const difference = dots[row + from] ^ dots[row + to];
        if ((difference & SIDE) === 0) continue;
        const across = Math.min(to - from, count - (to - from));
        pairs.addRanked(
          (from << 8) | to,
          worth(difference, turn) + (drawsLast ? across : 0),
          start,
        );
      }
    }
  }
}

/** What a line scores on `turn`, from the bits in which its dots differ; 0 if it cannot be drawn. */
function worth(difference: number, turn: number): number {
  if ((difference & SIDE) === 0) return 0;
  const own = turn % 2 === 0 ? EVEN_LINES : ODD_LINES;
  return (
    FOR_OWN_LINE * countBits(difference & own) +
    FOR_RIVALS_LINE * countBits(difference & ~own & ~SIDE)
  );
}

/** The mover's gain when four dots are left: a line between two leaves the rival the other two. */
function lastTwo(a: number, b: number, c: number, d: number, turn: number): number {
  const crossing = FIRST_LINE << turn;
  const best = Math.max(
    gain(a ^ b, c ^ d, turn),
    gain(c ^ d, a ^ b, turn),
    gain(a ^ d, b ^ c, turn),
    gain(b ^ c, a ^ d, turn),
    gain(a ^ c, b ^ d ^ crossing, turn),
    gain(b ^ d, a ^ c ^ crossing, turn),
  );
  return best === -UNBOUNDED ? 0 : best;
}

function gain(line: number, reply: number, turn: number): number {
  return (line & SIDE) === 0 ? -UNBOUNDED : worth(line, turn) - worth(reply, turn + 1);
}
