import { chunks, maxBy, range } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import type { Graph } from '../../boards/graph.ts';
import type { SoloStage } from '../../games/solo.ts';
import { randomField } from './loop-field.ts';
import { FENCED, latticeOf, LoopWork, OPEN, RULED_OUT } from './loop-work.ts';
import { BLANK, CLOSED, type Finding, type SoloRule } from './rule.ts';

/** The share of its numbers that a board keeps. A beginner is lost among blank boxes. */
const KEPT: Record<SoloStage, number> = { sample: 1, easy: 0.8, medium: 0.55, hard: 0 };

const SIDES = ['top', 'left', 'right', 'bottom'];

const atDot = ({ lattice }: LoopWork, dot: number): Finding => ({
  space: lattice.cornersOf.findIndex((corners) => corners.includes(dot)),
});

/** A number has all the sides that it needs, or needs all that are left. */
function countSides(work: LoopWork): Finding | undefined {
  const { clues, lattice } = work;
  for (let box = 0; box < clues.length; box++) {
    const sides = lattice.sidesOf[box];
    const open = clues[box] === BLANK ? 0 : work.count(sides, OPEN);
    if (open === 0) continue;
    const wanted = clues[box] - work.count(sides, FENCED);
    if (wanted !== 0 && wanted !== open) continue;
    work.settle(sides, wanted === 0 ? RULED_OUT : FENCED);
    return { space: box, values: { number: clues[box] } };
  }
  return undefined;
}

/** The fence has no fork and no dead end, and once it is closed there is no more of it. */
function followFence(work: LoopWork): Finding | undefined {
  const { linesAt, ends } = work.lattice;
  for (let dot = 0; dot < linesAt.length; dot++) {
    const open = work.count(linesAt[dot], OPEN);
    if (open === 0) continue;
    const fenced = work.count(linesAt[dot], FENCED);
    if (open > 1 && fenced < 2) continue;
    work.settle(linesAt[dot], fenced === 1 ? FENCED : RULED_OUT);
    return atDot(work, dot);
  }
  const spare = work.marks.indexOf(OPEN);
  if (spare < 0 || !work.isFinished()) return undefined;
  work.settle(range(ends.length), RULED_OUT);
  return atDot(work, ends[spare][0]);
}

/** A line that would close the fence before the puzzle is done. */
function tooSoon(work: LoopWork): Finding | undefined {
  const { marks, lattice } = work;
  for (const [line, [from, to]] of lattice.ends.entries()) {
    if (marks[line] !== OPEN || work.count(lattice.linesAt[from], FENCED) !== 1) continue;
    if (work.follow(from).end !== to) continue;
    marks[line] = FENCED;
    const isTheEnd = work.isFinished();
    marks[line] = isTheEnd ? OPEN : RULED_OUT;
    if (!isTheEnd) return { space: lattice.sidesOf.findIndex((sides) => sides.includes(line)) };
  }
  return undefined;
}

/** Marks and returns the lines that are the same in every way of fencing these numbers that suits their dots. */
function settleAround(work: LoopWork, boxes: readonly number[]): number[] {
  const { marks, clues, lattice } = work;
  const { sidesOf, cornersOf, linesAt } = lattice;
  if (boxes.some((box) => clues[box] === BLANK || work.count(sidesOf[box], OPEN) === 0)) return [];
  const sides = [...new Set(boxes.flatMap((box) => sidesOf[box]))].filter((n) => marks[n] === OPEN);
  const dots = [...new Set(boxes.flatMap((box) => cornersOf[box]))];
  const mayFit = (box: number): boolean =>
    work.count(sidesOf[box], FENCED) <= clues[box] &&
    work.count(sidesOf[box], RULED_OUT) <= sidesOf[box].length - clues[box];
  const mayPass = (dot: number): boolean => {
    const fenced = work.count(linesAt[dot], FENCED);
    return fenced === 1 ? work.count(linesAt[dot], OPEN) > 0 : fenced <= 2;
  };
  // For each line, the marks that it has in some way, as bits.
  const seen = marks.map(() => 0);
  const noteWay = (): void => {
    for (const line of sides) seen[line] |= marks[line];
    for (const dot of dots) {
      const [fenced, open] = [work.count(linesAt[dot], FENCED), work.count(linesAt[dot], OPEN)];
      const forced = fenced === 1 ? FENCED : RULED_OUT;
      const possible = fenced === 2 || open === 1 ? forced : FENCED | RULED_OUT;
      for (const line of linesAt[dot]) if (marks[line] === OPEN) seen[line] |= possible;
    }
  };
  const tryFrom = (index: number): void => {
    if (!boxes.every(mayFit)) return;
    if (index === sides.length) return dots.every(mayPass) ? noteWay() : undefined;
    for (const mark of [FENCED, RULED_OUT]) {
      marks[sides[index]] = mark;
      tryFrom(index + 1);
    }
    marks[sides[index]] = OPEN;
  };
  tryFrom(0);
  const sure = range(marks.length).filter((n) => seen[n] === FENCED || seen[n] === RULED_OUT);
  for (const line of sure) marks[line] = seen[line];
  return sure;
}

/** The first of these groups of numbers that settles a line, with the most telling line that it does. */
function firstSettled(work: LoopWork, groups: Graph): Finding | undefined {
  const { marks, clues, lattice } = work;
  for (const boxes of groups) {
    const sure = settleAround(work, boxes);
    if (sure.length === 0) continue;
    const boxOf = (line: number): number | undefined =>
      boxes.find((box) => lattice.sidesOf[box].includes(line));
    const line = maxBy(
      sure,
      (n) => 2 * Number(boxOf(n) !== undefined) + Number(marks[n] === FENCED),
    );
    const isNear = (box: number): boolean =>
      lattice.cornersOf[box].some((dot) => lattice.ends[line].includes(dot));
    const space = boxOf(line) ?? boxes.find(isNear) ?? boxes[0];
    const verdict = phrase('solo-line', {
      side: SIDES[lattice.sidesOf[space].indexOf(line)] ?? 'none',
      isFence: marks[line] === FENCED ? 'yes' : 'no',
    });
    const other = clues[boxes.find((box) => box !== space) ?? space];
    return { space, values: { number: clues[space], other, verdict } };
  }
  return undefined;
}

const corners = (work: LoopWork): Finding | undefined =>
  firstSettled(work, chunks(range(work.clues.length), 1));

const twoNumbers = (work: LoopWork): Finding | undefined =>
  firstSettled(work, work.lattice.touching);

/** Draw one closed fence that never touches itself. A number counts its box's fenced sides. */
export const loop: SoloRule<LoopWork> = {
  deductions: [
    { name: 'count-sides', level: 'easy', apply: countSides },
    { name: 'follow-fence', level: 'easy', apply: followFence },
    { name: 'too-soon', level: 'medium', apply: tooSoon },
    { name: 'corners', level: 'medium', apply: corners },
    { name: 'two-numbers', level: 'hard', apply: twoNumbers },
  ],

  compose: ({ lines, neighbors }, _stage, random) =>
    lines && { clues: randomField(latticeOf(lines), neighbors, random), colors: 0 },

  mayDrop: (clues, _space, stage) =>
    clues.filter((clue) => clue !== BLANK).length - 1 >= KEPT[stage] * clues.length,

  begin: ({ lines }, { clues }) =>
    lines && !clues.includes(CLOSED) ? new LoopWork(latticeOf(lines), clues) : undefined,

  solution: (work) => (!work.marks.includes(OPEN) && work.isFinished() ? work.fenced() : undefined),
};
