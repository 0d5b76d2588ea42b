import { UserError } from '../../base/errors.ts';
import type { Graph } from '../../boards/graph.ts';

const MOST_STEPS = 2_000_000;

export interface Walker {
  /** Where it stands now. */
  readonly at: number;
  /** How many places it has left behind. */
  readonly steps: number;
  /** Where it must have begun, if the rules say. */
  readonly from?: number;
}

/**
 * Trails, each from its start to where its walker stands, that use up exactly the places in
 * `left`; undefined if there are none. It turns a typed diagram back into moves.
 */
export function findTrails(
  graph: Graph,
  walkers: readonly Walker[],
  left: readonly number[],
): number[][] | undefined {
  const unused = new Set(left);
  const trails = walkers.map(({ at }) => [at]);
  let tried = 0;
  const extend = (index: number): boolean => {
    if (index === walkers.length) return unused.size === 0;
    if (++tried > MOST_STEPS)
      throw new UserError('its trails are too tangled to check; give "moves"');
    const trail = trails[index];
    const tail = trail[trail.length - 1];
    const { steps, from = tail } = walkers[index];
    if (trail.length > steps) return tail === from && extend(index + 1);
    return graph[tail].some((next) => {
      if (!unused.delete(next)) return false;
      trail.push(next);
      if (extend(index)) return true;
      trail.pop();
      unused.add(next);
      return false;
    });
  };
  return extend(0) ? trails.map((trail) => trail.toReversed()) : undefined;
}

/** The longest way on from `start` through `open` places, using none twice, up to `enough` steps. */
export function longestTrail(
  graph: Graph,
  start: number,
  open: (place: number) => boolean,
  enough = Infinity,
): number[] {
  const used = new Set([start]);
  const from = (place: number, wanted: number): number[] => {
    let longest: number[] = [];
    for (const next of graph[place]) {
      if (longest.length >= wanted) break;
      if (used.has(next) || !open(next)) continue;
      used.add(next);
      const rest = from(next, wanted - 1);
      if (rest.length >= longest.length) longest = [next, ...rest];
      used.delete(next);
    }
    return longest;
  };
  return from(start, enough);
}
