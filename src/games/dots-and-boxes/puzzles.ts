import { range } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import type { Size } from '../../boards/grid.ts';
import { after, along, legalMoves } from '../../engine/play.ts';
import type { Move } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import type { Level } from '../ideas.ts';
import { marksIdentity } from '../kit/identity.ts';
import type { DotsAndBoxes } from './rules.ts';
import { mostSides } from './worthwhile.ts';

const SIZES: Record<Level, readonly Size[]> = {
  easy: ['3x2', '3x3'],
  medium: ['3x3', '4x3'],
  hard: ['3x3', '4x3'],
};

const takes = (state: DotsAndBoxes, line: Move): boolean => mostSides(state, line) === 3;
const isSafe = (state: DotsAndBoxes, line: Move): boolean => mostSides(state, line) < 2;
const safeLines = (state: DotsAndBoxes): number =>
  legalMoves(state).filter((line) => isSafe(state, line)).length;

/** How many boxes the player to move could take in a row. */
function boxesOnOffer(state: DotsAndBoxes): number {
  const take = legalMoves(state).find((line) => takes(state, line));
  if (take === undefined) return 0;
  const taken = state.lines.boxesOf[take].filter((box) => state.sides[box] === 3).length;
  return taken + after(state, [take], () => boxesOnOffer(state));
}

const boxesGiven = (state: DotsAndBoxes, line: Move): number =>
  after(state, [line], () => boxesOnOffer(state));

export const puzzles: Puzzling<DotsAndBoxes, { boxes: Size }> = {
  options: (level, random) => ({ boxes: random.pick(SIZES[level]) }),
  proofSizes: { easy: 4, medium: 12, hard: 60 },

  appeal(state, line) {
    if (takes(state, line)) return 6;
    return isSafe(state, line) ? 0 : -3 - boxesGiven(state, line);
  },

  isWon(state, player) {
    const waiting = state.toMove === player ? boxesOnOffer(state) : 0;
    return 2 * (state.scores()[player - 1] + waiting) > state.boxes.count;
  },

  identity(state) {
    const lines = state.lines.ends.filter((_, line) => state.isDrawn(line));
    const marks = lines.map((places) => ({ kind: '', places }));
    const lead = state.toMove === 1 ? state.banked() : -state.banked();
    return `${marksIdentity(state.lines.dots.symmetries(), marks)} ${lead}`;
  },

  endings: [gameOver],
  tactics: [],
  explain,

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

function explain(solution: ProvedMove<DotsAndBoxes>): Idea {
  const { state, answer } = solution;
  const onOffer = boxesOnOffer(state);
  const later = boxesOpenedForYou(solution);
  if (takes(state, answer)) return phrase('take', { count: onOffer });
  const given = boxesGiven(state, answer);
  if (onOffer > 0) return phrase('decline', { count: given, later });
  if (given === 0) {
    return phrase('safe-line', { left: after(state, [answer], () => safeLines(state)), later });
  }
  if (safeLines(state) > 0) return phrase('sacrifice', { count: given, later });
  const splitsPair =
    given === 2 && state.lines.boxesOf[answer].every((box) => state.sides[box] === 2);
  return phrase(splitsPair && state.lines.boxesOf[answer].length === 2 ? 'split-pair' : 'give', {
    count: given,
    later,
  });
}

/** The most boxes that the rival opens up with one line of the key's play. */
function boxesOpenedForYou({ state, line }: ProvedMove<DotsAndBoxes>): number {
  const you = state.toMove;
  const opened = along(state, line, (move) =>
    state.toMove === you || takes(state, move) ? 0 : boxesGiven(state, move),
  );
  return Math.max(...opened);
}
