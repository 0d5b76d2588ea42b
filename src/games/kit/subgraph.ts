import { WORD } from '../../base/bits.ts';
import type { Graph } from '../../boards/graph.ts';

const LEFT_OUT = -1;

/**
 * Up to 32 nodes of a graph, renumbered so that a set of them is one word. On a larger graph it
 * holds the nodes that are still in play, and is drawn afresh when those no longer fit it.
 */
export class Subgraph {
  /** For each node by its new number, its neighbors. */
  readonly around = new Int32Array(WORD);
  /** For each node of the graph, its new number. */
  private readonly numbers: Int32Array;
  /** For each value of each byte of a set, the neighbors of those eight nodes. */
  private readonly aroundBytes = new Int32Array(4 * 256);

  constructor(
    private readonly graph: Graph,
    private readonly isInPlay: (node: number) => boolean,
    /** Called when the numbers change, and sets made before lose their meaning. */
    private readonly onRedraw: () => void,
  ) {
    this.numbers = new Int32Array(graph.length).fill(LEFT_OUT);
  }

  /** Takes in every node that is in play; false if there are too many. */
  cover(): boolean {
    let inPlay = 0;
    let isCovered = true;
    for (let node = 0; node < this.graph.length; node++) {
      if (!this.isInPlay(node)) continue;
      inPlay++;
      isCovered &&= this.numbers[node] !== LEFT_OUT;
    }
    if (inPlay > WORD) return false;
    if (!isCovered) this.redraw(WORD - inPlay);
    return true;
  }

  setOf(isMember: (node: number) => boolean): number {
    let set = 0;
    for (let node = 0; node < this.graph.length; node++) {
      if (this.numbers[node] !== LEFT_OUT && isMember(node)) set |= 1 << this.numbers[node];
    }
    return set;
  }

  setAmong(nodes: readonly number[]): number {
    let set = 0;
    for (const node of nodes) if (this.numbers[node] !== LEFT_OUT) set |= 1 << this.numbers[node];
    return set;
  }

  /** The nodes that are next to any in `set`. */
  nextTo(set: number): number {
    const { aroundBytes } = this;
    return (
      aroundBytes[set & 255] |
      aroundBytes[256 + ((set >> 8) & 255)] |
      aroundBytes[512 + ((set >> 16) & 255)] |
      aroundBytes[768 + (set >>> 24)]
    );
  }

  /** The `open` nodes that are among `starts`, or joined to them through open ones. */
  reach(starts: number, open: number): number {
    let reached = 0;
    for (let next = starts & open; next !== 0; next = this.nextTo(next) & open & ~reached) {
      reached |= next;
    }
    return reached;
  }

  /** Numbers that are `spare` go to nodes out of play, which may come back when moves are unmade. */
  private redraw(spare: number): void {
    const { graph, numbers, around, aroundBytes } = this;
    let count = 0;
    for (let node = 0; node < graph.length; node++) {
      numbers[node] = this.isInPlay(node) || spare-- > 0 ? count++ : LEFT_OUT;
    }
    for (let node = 0; node < graph.length; node++) {
      const number = numbers[node];
      if (number === LEFT_OUT) continue;
      around[number] = this.setAmong(graph[node]);
      const start = 256 * (number >> 3);
      const bit = 1 << (number & 7);
      for (let lower = 0; lower < bit; lower++) {
        aroundBytes[start + bit + lower] = aroundBytes[start + lower] | around[number];
      }
    }
    this.onRedraw();
  }
}
