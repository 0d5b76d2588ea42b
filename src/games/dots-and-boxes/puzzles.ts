import { range } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import type { Random } from '../../base/random.ts';
import type { Size } from '../../boards/grid.ts';
import { after, legalMoves } from '../../engine/play.ts';
import { signOf, type Move } from '../../engine/state.ts';
import { playOut } from '../../engine/test-player.ts';
import type { Puzzling } from '../game.ts';
import type { Ending, Level } from '../ideas.ts';
import { marksIdentity, networkIdentity } from '../kit/identity.ts';
import { isSafe, onOffer, safeLines, takes } from './endgame.ts';
import { doubleCross, endings, flaw, giftLeftBy, moreThanHalf, tactics } from './ideas.ts';
import { OUTSIDE } from './lines.ts';
import type { DotsAndBoxes } from './rules.ts';

const SIZES: Record<Level, readonly Size[]> = {
  easy: ['3x2', '3x3'],
  medium: ['3x3', '4x3'],
  hard: ['3x3', '4x3'],
};

const STOPPED_EARLY: Record<Level, number> = { easy: 0.8, medium: 0.85, hard: 0.5 };

const leadOf = (state: DotsAndBoxes): number => signOf(state.toMove) * state.banked();

/** Whether no other line leaves the rival the same sort of gift, and so fits the same words. */
function isOneOfAKind(state: DotsAndBoxes, line: Move): boolean {
  const kinds = legalMoves(state).map((each) => giftLeftBy(state, each));
  return kinds.filter((kind) => kind === giftLeftBy(state, line)).length === 1;
}

/** The first line is itself the decision: no box is taken on the way to the line that matters. */
function suits(state: DotsAndBoxes, level: Level): boolean {
  const you = state.toMove;
  if (moreThanHalf.see(state, you)) return level === 'easy';
  const holdsAfter = (line: Move, ending: Ending<DotsAndBoxes>): boolean =>
    after(state, [line], () => ending.see(state, you) !== undefined);
  const [greedy, others] = [true, false].map((closes) =>
    legalMoves(state).filter((line) => takes(state, line) === closes),
  );
  const answer = others.find((line) => endings.some((ending) => holdsAfter(line, ending)));
  if (answer === undefined || !isOneOfAKind(state, answer)) return false;
  if (greedy.length === 0)
    return level === 'easy' || !isSafe(state, answer) || safeLines(state).length > 1;
  // To hand boxes back twice is one idea, not two.
  return !holdsAfter(answer, doubleCross) && greedy.every((line) => flaw(state, line));
}

/** A beginner takes, or else gives as little as possible, and opens a chain at its end. */
function appeal(state: DotsAndBoxes, line: Move): number {
  if (takes(state, line)) return 6;
  if (isSafe(state, line)) return 0;
  const opened = state.lines.boxesOf[line].filter((box) => state.sides[box] === 2);
  return -3 - after(state, [line], () => onOffer(state).boxes.length) - opened.length / 10;
}

/** Stops a game at its last safe line. Whole games would give little but boxes to take or leave. */
function compose(state: DotsAndBoxes, level: Level, random: Random): Move[] | undefined {
  if (!random.chance(STOPPED_EARLY[level])) return undefined;
  const moves = playOut(state, (line) => appeal(state, line), random);
  for (const line of moves.toReversed()) {
    state.unmake(line);
    if (isSafe(state, line)) break;
    moves.pop();
  }
  state.make(moves[moves.length - 1]);
  return moves;
}

export const puzzles: Puzzling<DotsAndBoxes, { boxes: Size }> = {
  options: (level, random) => ({ boxes: random.pick(SIZES[level]) }),
  proofSizes: { easy: 4, medium: 12, hard: 60 },
  endings,
  tactics,
  flaw,
  mostFrames: 4,
  suits,
  describeReply: (_state, lines) => phrase('draws-dashed', { count: lines.length }),

  appeal,
  compose,

  identity(state) {
    const lines = state.lines.ends.filter((_, line) => state.isDrawn(line));
    const marks = lines.map((places) => ({ kind: '', places }));
    return `${marksIdentity(state.lines.dots.symmetries(), marks)} ${leadOf(state)}`;
  },

  /** Only how the open boxes lead into each other counts, not how their chains bend. */
  essence(state) {
    const open = state.boxes.cells.filter((box) => state.sides[box] < 4);
    const neighbors = (node: number): number[] =>
      state.lines.sidesOf[open[node]]
        .filter((line) => !state.isDrawn(line))
        .map((line) => state.lines.across(line, open[node]))
        .filter((box) => box !== OUTSIDE)
        .map((box) => open.indexOf(box));
    const sides = open.map((box) => state.sides[box]);
    return `${networkIdentity(sides, neighbors)} ${leadOf(state)}`;
  },

  snapshot: {
    pack(state, digits) {
      for (const line of range(state.lines.count)) digits.digit(Number(state.isDrawn(line)), 2);
      for (const owner of state.owners) if (owner > 0) digits.digit(owner - 1, 2);
      digits.digit(state.toMove - 1, 2);
    },
    unpack(state, digits) {
      for (const line of range(state.lines.count)) if (digits.digit(2) === 1) state.make(line);
      for (const box of state.boxes.cells) {
        if (state.sides[box] === 4) state.setOwner(box, digits.digit(2) + 1);
      }
      state.toMove = digits.digit(2) === 0 ? 1 : 2;
    },
  },
};
