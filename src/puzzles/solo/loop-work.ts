import { pairs, range } from '../../base/lists.ts';
import type { Graph } from '../../boards/graph.ts';
import type { SoloLines } from '../../games/solo.ts';
import { BLANK } from './rule.ts';

/** What is known of a line. */
export const OPEN = 0;
export const FENCED = 1;
export const RULED_OUT = 2;

/** How a board's lines, dots and boxes meet. */
export interface Lattice extends SoloLines {
  /** For each dot, its lines. */
  readonly linesAt: Graph;
  /** For each box, its dots. */
  readonly cornersOf: Graph;
  /** Every two boxes that share a dot. */
  readonly touching: Graph;
}

const lattices = new WeakMap<SoloLines, Lattice>();

export function latticeOf(lines: SoloLines): Lattice {
  const known = lattices.get(lines);
  if (known) return known;
  const { dots, ends, sidesOf } = lines;
  const linesAt = dots.map((_, dot) => range(ends.length).filter((n) => ends[n].includes(dot)));
  const cornersOf = sidesOf.map((sides) => [...new Set(sides.flatMap((line) => ends[line]))]);
  const touching = pairs(range(sidesOf.length)).filter(([a, b]) =>
    cornersOf[a].some((dot) => cornersOf[b].includes(dot)),
  );
  const lattice = { ...lines, linesAt, cornersOf, touching };
  lattices.set(lines, lattice);
  return lattice;
}

/** A fence that is partly drawn. */
export class LoopWork {
  readonly marks: number[];

  constructor(
    readonly lattice: Lattice,
    readonly clues: readonly number[],
  ) {
    this.marks = lattice.ends.map(() => OPEN);
  }

  count(lines: readonly number[], mark: number): number {
    let count = 0;
    for (let n = 0; n < lines.length; n++) if (this.marks[lines[n]] === mark) count++;
    return count;
  }

  /** Marks those of the lines that are open. */
  settle(lines: readonly number[], mark: number): void {
    for (const line of lines) if (this.marks[line] === OPEN) this.marks[line] = mark;
  }

  fenced(): number[] {
    return range(this.marks.length).filter((line) => this.marks[line] === FENCED);
  }

  /** Follows the fence from a dot, to its end or back to that dot. */
  follow(start: number): { end: number; length: number } {
    const { linesAt, ends } = this.lattice;
    let [end, length, last] = [start, 0, -1];
    do {
      const next = linesAt[end].find((line) => line !== last && this.marks[line] === FENCED);
      if (next === undefined) break;
      [end, last] = [ends[next][0] + ends[next][1] - end, next];
    } while (++length < ends.length && end !== start);
    return { end, length };
  }

  /** Whether what is drawn is one closed fence that never touches itself and suits every number. */
  isFinished(): boolean {
    const { linesAt, ends, sidesOf } = this.lattice;
    const suits = (clue: number, box: number): boolean =>
      clue === BLANK || this.count(sidesOf[box], FENCED) === clue;
    const isPassed = (lines: readonly number[]): boolean =>
      [0, 2].includes(this.count(lines, FENCED));
    if (!this.clues.every(suits) || !linesAt.every(isPassed)) return false;
    const fenced = this.fenced();
    return fenced.length > 0 && this.follow(ends[fenced[0]][0]).length === fenced.length;
  }
}
