import { range } from '../../base/lists.ts';
import type { Graph } from '../../boards/graph.ts';
import { BLANK, CLOSED } from './rule.ts';

export const NOWHERE = -1;

/** The missing numbers between two written ones. */
export interface NumberGap {
  readonly from: number;
  readonly to: number;
}

/** The spaces that a gap's numbers might take, in order. */
export type Route = readonly number[];

/** A path that is partly numbered. Its first and last numbers are always written. */
export class PathWork {
  readonly numbers: number[];
  readonly last: number;
  /** For each number, its space or `NOWHERE`. */
  readonly places: number[];

  constructor(
    readonly neighbors: Graph,
    clues: readonly number[],
  ) {
    this.numbers = [...clues];
    this.last = clues.filter((clue) => clue !== CLOSED).length;
    this.places = range(this.last + 1).map((number) => clues.indexOf(number));
  }

  write(number: number, space: number): void {
    this.numbers[space] = number;
    this.places[number] = space;
  }

  blanksAround(space: number): number[] {
    return this.neighbors[space].filter((next) => this.numbers[next] === BLANK);
  }

  /** Those of the numbers just before and after the one in this space that are still missing. */
  missingBeside(space: number): number[] {
    const number = this.numbers[space];
    if (number < 1) return [];
    return [number + 1, number - 1].filter((next) => next >= 1 && this.places[next] === NOWHERE);
  }

  gaps(): NumberGap[] {
    const gaps: NumberGap[] = [];
    for (let from = 1, to = 2; to <= this.last; to++) {
      if (this.places[to] === NOWHERE) continue;
      if (to > from + 1) gaps.push({ from, to });
      from = to;
    }
    return gaps;
  }

  routes({ from, to }: NumberGap): Route[] {
    const { neighbors, numbers, places } = this;
    const routes: Route[] = [];
    const route: number[] = [];
    const extend = (space: number): void => {
      if (route.length === to - from - 1) {
        if (neighbors[space].includes(places[to])) routes.push([...route]);
        return;
      }
      for (const next of neighbors[space]) {
        if (numbers[next] !== BLANK || route.includes(next)) continue;
        route.push(next);
        extend(next);
        route.pop();
      }
    };
    extend(places[from]);
    return routes;
  }
}
