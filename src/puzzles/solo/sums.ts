import type { Graph } from '../../boards/graph.ts';
import type { SoloStage } from '../../games/solo.ts';
import { BLANK, CLOSED, type Finding, type SoloRule } from './rule.ts';

/** The highest number at the top, where the pyramid is low enough to allow it. */
const HIGHEST: Record<SoloStage, number> = { sample: 3, easy: 10, medium: 50, hard: 99 };
const HIGHEST_AT_THE_FOOT = 9;
const TRIES = 200;

interface SumsWork {
  /** For each circle, the two under it, or none. A circle comes before those under it. */
  readonly below: Graph;
  /** Each circle that has two under it, with those two. */
  readonly trios: readonly (readonly [top: number, left: number, right: number])[];
  readonly numbers: (number | undefined)[];
}

function write({ numbers }: SumsWork, space: number, number: number, values = {}): Finding {
  numbers[space] = number;
  return { space, values: { ...values, number } };
}

function add(work: SumsWork): Finding | undefined {
  for (const trio of work.trios) {
    const [top, left, right] = trio.map((circle) => work.numbers[circle]);
    if (top === undefined && left !== undefined && right !== undefined)
      return write(work, trio[0], left + right, { left, right });
  }
  return undefined;
}

function takeAway(work: SumsWork): Finding | undefined {
  for (const trio of work.trios) {
    const [top, left, right] = trio.map((circle) => work.numbers[circle]);
    const part = left ?? right;
    if (top !== undefined && part !== undefined && (left === undefined || right === undefined))
      return write(work, trio[left === undefined ? 1 : 2], top - part, { top, part });
  }
  return undefined;
}

/**
 * In a triangle of three rows, the top is the two lower corners and twice the circle between them.
 * In one of four rows, it is the corners and three times the circle in the very middle.
 */
const fromCorners =
  (times: 2 | 3) =>
  (work: SumsWork): Finding | undefined => {
    const { below, numbers, trios } = work;
    const down = (circle: number | undefined, side: number, steps: number): number | undefined =>
      circle === undefined || steps === 0 ? circle : down(below[circle].at(side), side, steps - 1);
    for (const [peak, under] of trios) {
      const corners = [peak, down(peak, 0, times), down(peak, 1, times)];
      const [top, left, right] = corners.map((each) => (each === undefined ? each : numbers[each]));
      if (top === undefined || left === undefined || right === undefined) continue;
      const middle = below[under][1];
      if (numbers[middle] === undefined)
        return write(work, middle, (top - left - right) / times, { top, left, right });
    }
    return undefined;
  };

/** No circle is under 1. A number that is as low as it can be leaves those under it no choice. */
function smallest(work: SumsWork): Finding | undefined {
  const { trios, numbers } = work;
  const least = numbers.map((number) => number ?? 1);
  for (const [peak, left, right] of trios.toReversed()) {
    const top = least[left] + least[right];
    least[peak] = numbers[peak] ?? top;
    if (numbers[peak] === top && numbers[left] === undefined)
      return write(work, left, least[left], { top });
  }
  return undefined;
}

/** So many times the mystery number, and so much more. */
type Term = readonly [times: number, more: number];

/** Names one blank circle, and adds and takes away with it until some circle is known in two ways. */
function mystery(work: SumsWork): Finding | undefined {
  const { trios, numbers } = work;
  const join = (a: Term, b: Term, sign: number): Term => [a[0] + sign * b[0], a[1] + sign * b[1]];
  // Lower circles first: from there it is mostly adding.
  for (let space = numbers.length - 1; space >= 0; space--) {
    if (numbers[space] !== undefined) continue;
    const terms = numbers.map((n): Term | undefined => (n === undefined ? n : [0, n]));
    terms[space] = [1, 0];
    for (let hasGrown = true; hasGrown;) {
      hasGrown = false;
      for (const trio of trios) {
        const [top, left, right] = trio.map((circle) => terms[circle]);
        if (top && left && right) {
          const [times, more] = join(join(left, right, 1), top, -1);
          if (times !== 0) return write(work, space, -more / times);
          continue;
        }
        const part = left ?? right;
        const third = left && right ? join(left, right, 1) : top && part && join(top, part, -1);
        if (!third) continue;
        terms[trio[[top, left, right].indexOf(undefined)]] = third;
        hasGrown = true;
      }
    }
  }
  return undefined;
}

function builtOn(below: Graph, foot: () => number): number[] {
  const numbers = below.map(() => 0);
  for (let circle = below.length - 1; circle >= 0; circle--) {
    const [left, right] = below[circle];
    numbers[circle] = below[circle].length > 0 ? numbers[left] + numbers[right] : foot();
  }
  return numbers;
}

/** Each circle is the sum of the two under it, and all are whole numbers from 1. */
export const sums: SoloRule<SumsWork> = {
  deductions: [
    { name: 'add', level: 'easy', apply: add },
    { name: 'take-away', level: 'easy', apply: takeAway },
    { name: 'smallest', level: 'medium', apply: smallest },
    { name: 'halves', level: 'medium', apply: fromCorners(2) },
    { name: 'thirds', level: 'hard', apply: fromCorners(3) },
    { name: 'mystery', level: 'hard', apply: mystery },
  ],

  compose({ neighbors: below }, stage, random) {
    const [lowest] = builtOn(below, () => 1);
    const highest = HIGHEST[stage] > lowest ? HIGHEST[stage] : 3 * lowest;
    const most = Math.min(HIGHEST_AT_THE_FOOT, Math.ceil((2 * highest) / lowest));
    for (let tries = 0; tries < TRIES; tries++) {
      const clues = builtOn(below, () => random.integer(1, most));
      if (clues[0] <= highest && clues[0] > lowest) return { clues, colors: 0 };
    }
    return undefined;
  },

  /** The sample shows adding. */
  mayDrop: (_clues, space, stage) => stage !== 'sample' || space === 0,

  begin({ neighbors: below }, { clues }) {
    if (clues.length === 0 || clues.includes(CLOSED)) return undefined;
    return {
      below,
      trios: below.flatMap(([left, right], top) => (left ? [[top, left, right] as const] : [])),
      numbers: clues.map((clue) => (clue === BLANK ? undefined : clue)),
    };
  },

  solution({ numbers, trios }) {
    const all = numbers.map((number) => number ?? 0);
    const addsUp = trios.every(([top, left, right]) => all[top] === all[left] + all[right]);
    return addsUp && all.every((number) => Number.isInteger(number) && number >= 1)
      ? all
      : undefined;
  },
};
