import { minBy, range } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import type { Graph } from '../../boards/graph.ts';

const STARTS = 20;
const TWISTS_PER_SPACE = 8;

/** A winding path through `fewest` to `most` of the spaces, if one turns up. */
export function randomWalk(
  graph: Graph,
  fewest: number,
  most: number,
  random: Random,
): number[] | undefined {
  for (let start = 0; start < STARTS; start++) {
    const walk = thriftyWalk(graph, most, random);
    if (walk.length < fewest) continue;
    return range(TWISTS_PER_SPACE * walk.length).reduce(
      (last) => twisted(graph, last, random),
      walk,
    );
  }
  return undefined;
}

/** Leans to the space with the fewest ways on, which would else be left behind (Warnsdorff's rule). */
function thriftyWalk(graph: Graph, most: number, random: Random): number[] {
  const walk = [random.integer(0, graph.length - 1)];
  const waysOn = (space: number): number[] => graph[space].filter((next) => !walk.includes(next));
  while (walk.length < most) {
    const ways = waysOn(walk[walk.length - 1]);
    if (ways.length === 0) break;
    walk.push(minBy(ways, (next) => waysOn(next).length + random.between(0, 1.5)));
  }
  return walk;
}

/** Joins one end to a space beside it, and cuts the ring that this makes. It keeps the same spaces. */
function twisted(graph: Graph, walk: readonly number[], random: Random): number[] {
  const turned = random.chance(0.5) ? walk.toReversed() : [...walk];
  const joint = turned.indexOf(random.pick(graph[turned[0]]));
  return joint < 0 ? turned : [...turned.slice(0, joint).toReversed(), ...turned.slice(joint)];
}
