import { maxBy, range } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import type { Graph } from '../../boards/graph.ts';
import { FENCED, LoopWork, OPEN, type Lattice } from './loop-work.ts';

/** The share of the boxes that lie inside the fence. */
const INSIDE = [0.5, 0.7] as const;

/** Grows a field box by box, and gives the number of fenced sides that each box then has. */
export function randomField(lattice: Lattice, neighbors: Graph, random: Random): number[] {
  const { sidesOf } = lattice;
  const work = new LoopWork(lattice, []);
  const inside = new Set<number>();
  const flip = (box: number): void => {
    for (const line of sidesOf[box]) work.marks[line] = work.marks[line] === OPEN ? FENCED : OPEN;
  };
  const mayJoin = (box: number): boolean => {
    if (inside.has(box) || !neighbors[box].some((next) => inside.has(next))) return false;
    flip(box);
    const isOneFence = work.isFinished();
    flip(box);
    return isOneFence;
  };
  const size = Math.max(2, Math.round(sidesOf.length * random.between(...INSIDE)));
  let choices = range(sidesOf.length);
  while (inside.size < size && choices.length > 0) {
    // A box that adds more fence than it takes away makes the field wind.
    const box = maxBy(
      choices,
      (each) => random.between(0, 1.4) - work.count(sidesOf[each], FENCED),
    );
    inside.add(box);
    flip(box);
    choices = range(sidesOf.length).filter(mayJoin);
  }
  return sidesOf.map((sides) => work.count(sides, FENCED));
}
