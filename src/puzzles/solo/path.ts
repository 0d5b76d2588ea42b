import { range, sortBy } from '../../base/lists.ts';
import type { SoloSpaces, SoloStage } from '../../games/solo.ts';
import { mix } from '../../scene/geometry.ts';
import { randomWalk } from './path-walk.ts';
import { NOWHERE, PathWork, type NumberGap, type Route } from './path-work.ts';
import { BLANK, CLOSED, type Finding, type SoloRule } from './rule.ts';

/** The longest gap whose routes a person can list: by itself, and against the other gaps. */
const LONGEST_COUNTED = 3;
const LONGEST_COMPARED = 5;

// Where spaces may be closed: how far an easy path on a small board counts, and what others may miss.
const HIGHEST_FOR_EASY = 10;
const SMALL_BOARD = 16;
const MOST_CLOSED = 1 / 8;

/** In a sample, more moves than this that turn corners would be a tangle of arrows. */
const HIGHEST_WITH_BENDS = 3;

function highestOn(spaces: SoloSpaces, stage: SoloStage): number {
  if (stage === 'sample' && spaces.bend) return HIGHEST_WITH_BENDS;
  const isSmall = spaces.mayClose && spaces.neighbors.length <= SMALL_BOARD;
  return stage === 'easy' && isSmall ? HIGHEST_FOR_EASY : Infinity;
}

function crossesItself({ centers }: SoloSpaces, walk: readonly number[]): boolean {
  const middles = walk
    .slice(1)
    .map((to, step) => mix(centers[walk[step]], centers[to], 0.5).join());
  return new Set(middles).size < middles.length;
}

const lengthOf = ({ from, to }: NumberGap): number => to - from - 1;

/** Writes a number that all of these routes put in one space. */
function writeAgreed(
  work: PathWork,
  gap: NumberGap,
  routes: readonly Route[],
): Finding | undefined {
  const step = routes.at(0)?.findIndex((space, n) => routes.every((each) => each[n] === space));
  if (step === undefined || step < 0) return undefined;
  const [number, space] = [gap.from + 1 + step, routes[0][step]];
  work.write(number, space);
  return { space, values: { ...gap, number } };
}

const countSteps =
  (longest: number) =>
  (work: PathWork): Finding | undefined => {
    for (const gap of sortBy(work.gaps(), lengthOf)) {
      const found = lengthOf(gap) <= longest && writeAgreed(work, gap, work.routes(gap));
      if (found) return found;
    }
    return undefined;
  };

function oneWay(work: PathWork): Finding | undefined {
  for (let from = 1; from <= work.last; from++) {
    const place = work.places[from];
    const [number] = place === NOWHERE ? [] : work.missingBeside(place);
    const ways = number ? work.blanksAround(place) : [];
    if (ways.length !== 1) continue;
    work.write(number, ways[0]);
    return { space: ways[0], values: { from, number } };
  }
  return undefined;
}

/** The path must enter and leave each blank space. With only two ways, it uses both. */
function twoDoors(work: PathWork): Finding | undefined {
  const { numbers, neighbors } = work;
  for (let space = 0; space < numbers.length; space++) {
    if (numbers[space] !== BLANK) continue;
    const doors = neighbors[space].filter(
      (next) => numbers[next] === BLANK || work.missingBeside(next).length > 0,
    );
    if (doors.length !== 2) continue;
    const door = doors.find((each) => work.missingBeside(each).length === 1);
    if (door === undefined) continue;
    const [number] = work.missingBeside(door);
    work.write(number, space);
    return { space, values: { from: numbers[door], number } };
  }
  return undefined;
}

/** Makes a deduction of a test that a gap's routes must pass, given the routes of the other gaps. */
const comparing =
  (test: (own: readonly Route[], others: readonly Route[][]) => (route: Route) => boolean) =>
  (work: PathWork): Finding | undefined => {
    const gaps = sortBy(work.gaps(), lengthOf);
    if (gaps.some((gap) => lengthOf(gap) > LONGEST_COMPARED)) return undefined;
    const routes = gaps.map((gap) => work.routes(gap));
    for (const [index, own] of routes.entries()) {
      const kept = own.filter(test(own, routes.toSpliced(index, 1)));
      const found = kept.length < own.length && writeAgreed(work, gaps[index], kept);
      if (found) return found;
    }
    return undefined;
  };

/** A space that no other gap can reach must be on this one's route. */
const noneLeftOut = comparing((own, others) => {
  const reached = new Set(others.flat(2));
  const lonely = [...new Set(own.flat())].filter((space) => !reached.has(space));
  return (route) => lonely.every((space) => route.includes(space));
});

/** A space that another gap cannot do without is not for this one. */
const keepClear = comparing((_own, others) => {
  const taken = others.flatMap(
    (routes) => routes.at(0)?.filter((space) => routes.every((each) => each.includes(space))) ?? [],
  );
  return (route) => !route.some((space) => taken.includes(space));
});

/** Number every open space from 1 up, each one move from the last. */
export const path: SoloRule<PathWork> = {
  deductions: [
    { name: 'between', level: 'easy', apply: countSteps(1) },
    { name: 'one-way', level: 'easy', apply: oneWay },
    { name: 'count-steps', level: 'medium', apply: countSteps(LONGEST_COUNTED) },
    { name: 'two-doors', level: 'medium', apply: twoDoors },
    { name: 'count-far', level: 'hard', apply: countSteps(LONGEST_COMPARED) },
    { name: 'none-left-out', level: 'hard', apply: noneLeftOut },
    { name: 'keep-clear', level: 'hard', apply: keepClear },
  ],

  compose(spaces, stage, random) {
    const { neighbors, mayClose } = spaces;
    const count = neighbors.length;
    const fewest = mayClose ? count - Math.round(MOST_CLOSED * count) : count;
    const highest = highestOn(spaces, stage);
    const [least, most] = [fewest, random.integer(fewest, count)].map((n) => Math.min(n, highest));
    const walk = randomWalk(neighbors, least, most, random);
    if (!walk || (stage === 'sample' && crossesItself(spaces, walk))) return undefined;
    return { clues: range(count).map((space) => walk.indexOf(space) + 1 || CLOSED), colors: 0 };
  },

  mayDrop(clues, space) {
    const before = Math.max(...clues.filter((clue) => clue < clues[space]));
    const after = Math.min(...clues.filter((clue) => clue > clues[space]));
    return before >= 1 && lengthOf({ from: before, to: after }) <= LONGEST_COMPARED;
  },

  begin({ neighbors }, { clues }) {
    const work = new PathWork(neighbors, clues);
    const { places, last } = work;
    const isInOrder = clues.every(
      (clue, space) => clue < 0 || (clue > 0 && places[clue] === space),
    );
    return isInOrder && places[1] >= 0 && places[last] >= 0 ? work : undefined;
  },

  solution({ numbers, places, neighbors }) {
    const isJoined = (space: number, number: number): boolean =>
      number < 2 || neighbors[space].includes(places[number - 1]);
    return !numbers.includes(BLANK) && places.every(isJoined) ? numbers : undefined;
  },
};
