import { chainOf, EDGE, NO_END, type Chain, type Chains } from './chains.ts';
import { labelsOf } from './line-order.ts';
import { OUTSIDE } from './lines.ts';
import { openSide, type Boxes } from './worthwhile.ts';

/** Finds the chains on a board. */
export class ChainReader {
  /** For each line that is not drawn, its chain as last read. */
  readonly chainWith: Int32Array;
  private readonly labels: readonly number[];
  /** For each box that is a junction, its number. */
  private readonly names: Uint8Array;
  /** The chain being traced. */
  private readonly traced: Int32Array;
  private count = 0;

  constructor(private readonly state: Boxes) {
    const { lines } = state;
    this.labels = labelsOf(lines);
    this.chainWith = new Int32Array(lines.count);
    this.names = new Uint8Array(lines.boxes.count);
    this.traced = new Int32Array(lines.count);
  }

  /** False if a box is on offer, or if there are more junctions than names. */
  read(chains: Chains): boolean {
    const { state, chainWith } = this;
    const { lines, sides } = state;
    chains.count = chains.boxes = chains.junctions = chains.crossings = 0;
    for (let box = 0, name = 0; box < sides.length; box++) {
      if (sides[box] < 4) chains.boxes++;
      if (sides[box] === 3) return false;
      if (sides[box] >= 2) continue;
      if (name === EDGE) return false;
      if (sides[box] === 0) chains.crossings |= 1 << name;
      chains.junctions |= 1 << name;
      this.names[box] = name++;
    }
    chainWith.fill(-1);
    for (let line = 0; line < lines.count; line++) {
      if (chainWith[line] < 0 && !state.isDrawn(line)) chains.add(this.trace(line));
    }
    return true;
  }

  private trace(line: number): Chain {
    const { traced, labels } = this;
    const both = this.state.lines.boxesOf[line];
    traced[0] = line;
    this.count = 1;
    const one = this.follow(line, both[0]);
    const other = one === NO_END ? NO_END : this.follow(line, both[1] ?? OUTSIDE);

    let label = labels[line];
    for (let index = 1; index < this.count; index++) label = Math.min(label, labels[traced[index]]);
    const chain = chainOf(label, one === NO_END ? this.count : this.count - 1, one, other);
    for (let index = 0; index < this.count; index++) this.chainWith[traced[index]] = chain;
    return chain;
  }

  /** Traces the lines beyond `start`, on the side of the box `first`. Returns the end reached. */
  private follow(start: number, first: number): number {
    const { state } = this;
    let box = first;
    for (let line = start; box !== OUTSIDE && state.sides[box] === 2;) {
      line = openSide(state, box, line);
      if (line === start) return NO_END;
      this.traced[this.count++] = line;
      box = state.lines.across(line, box);
    }
    return box === OUTSIDE ? EDGE : this.names[box];
  }
}
