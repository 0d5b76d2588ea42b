import { phrase } from '../../base/phrase.ts';
import { WITH_DIAGONALS, type Size } from '../../boards/grid.ts';
import { after, legalMoves } from '../../engine/play.ts';
import { signOf, type Move } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import type { Level } from '../ideas.ts';
import { placesIdentity } from '../kit/identity.ts';
import { nameMove } from './drawing.ts';
import type { Goal, Sos } from './rules.ts';
import { cellOf, letterOf, moveOf, S } from './runs.ts';
import { LETTERS } from './text.ts';

const SIZES: Record<Level, readonly Size[]> = {
  easy: ['4x3', '4x4'],
  medium: ['4x4', '5x4', '5x5'],
  hard: ['4x4', '5x4'],
};

const TRAP = [S, 0, 0, S];

/** The two empty squares of each S _ _ S. */
function trapGaps({ grid, letters }: Sos): number[][] {
  return grid
    .runs(TRAP.length, WITH_DIAGONALS)
    .filter((run) => run.every((cell, place) => letters.get(cell) === TRAP[place]))
    .map((run) => run.slice(1, -1));
}

const scoringMoves = (state: Sos): Move[] =>
  legalMoves(state).filter((move) => state.pointsFor(move) > 0);

/** The squares in which some letter sets up no SOS. */
const safeSquares = (state: Sos): number[] => [
  ...new Set(
    legalMoves(state)
      .filter((move) => !state.setsUp(move))
      .map(cellOf),
  ),
];

export const puzzles: Puzzling<Sos, { size: Size; goal: Goal }> = {
  options: (level, random) => ({ size: random.pick(SIZES[level]) }),
  proofSizes: { easy: 5, medium: 18, hard: 120 },

  /** A beginner takes every SOS, likes an S, and now and then fails to see a gift. */
  appeal(state, move) {
    const points = state.pointsFor(move);
    if (points > 0) return 3 + points;
    return (letterOf(move) === S ? 0.4 : 0) - (state.setsUp(move) ? 1.2 : 0);
  },

  isWon(state, player) {
    const possible = state.runs.filter((_, run) => state.lettersNeeded(run) > 0).length;
    return signOf(player) * state.banked() > possible;
  },

  identity(state) {
    const letters = placesIdentity(state.grid.symmetries(), (cell) => state.letters.get(cell));
    return `${letters} ${signOf(state.toMove) * state.banked()}`;
  },

  endings: [gameOver],
  tactics: [],
  explain,

  snapshot: {
    pack(state, digits) {
      for (const cell of state.grid.cells) digits.digit(state.letters.get(cell), LETTERS.length);
      digits.digit(state.points[0], state.spelled().length + 1);
      digits.digit(state.toMove - 1, 2);
    },
    unpack(state, digits) {
      for (const cell of state.grid.cells) {
        const letter = digits.digit(LETTERS.length);
        if (letter !== 0) state.make(moveOf(cell, letter));
      }
      const total = state.spelled().length;
      const first = digits.digit(total + 1);
      state.points = [first, total - first];
      state.toMove = digits.digit(2) === 0 ? 1 : 2;
    },
  },
};

function explain(solution: ProvedMove<Sos>): Idea {
  const { state, answer } = solution;
  const scoring = scoringMoves(state);
  if (scoring.includes(answer)) {
    const words = state.spelledBy(answer).map((run) => state.grid.names(run).join('-'));
    return phrase('spell', { words, count: words.length, others: scoring.length - 1 });
  }
  const quiet = quietIdea(solution);
  if (scoring.length === 0) return quiet;
  const instead = { ...quiet, name: `why-${quiet.name}` };
  return phrase('decline', { take: nameMove(state, scoring[0]), instead });
}

/** What an answer that scores nothing leaves for the rival. */
function quietIdea({ state, answer, line }: ProvedMove<Sos>): Idea {
  const you = state.toMove;
  const rest = line.slice(1);
  const oldGaps = trapGaps(state).map(String);
  return after(state, [answer], () => {
    const gifts = scoringMoves(state);
    if (gifts.length > 0) {
      const gift = gifts.includes(rest[0]) ? rest[0] : gifts[0];
      const later = after(state, rest, () => state.points[you - 1]) - state.points[you - 1];
      return phrase('give', { gift: nameMove(state, gift), later });
    }
    const safe = state.grid.names(safeSquares(state));
    const values = { safe, safeCount: safe.length };
    const gaps = trapGaps(state);
    const newGap = gaps.find((gap) => !oldGaps.includes(String(gap)));
    const gap = newGap ?? gaps.find((each) => rivalFallsIn(state, each, rest));
    if (!gap) return phrase('safe', values);
    return phrase('trap', { ...values, gap: state.grid.names(gap), age: newGap ? 'new' : 'old' });
  });
}

/** Whether, along `line`, the player to move is the first to write in a gap, and loses the turn. */
function rivalFallsIn(state: Sos, gap: readonly number[], line: readonly Move[]): boolean {
  const rival = state.toMove;
  const first = line.findIndex((move) => gap.includes(cellOf(move)));
  const fallsIn = (): boolean => state.toMove === rival && state.pointsFor(line[first]) === 0;
  return first >= 0 && after(state, line.slice(0, first), fallsIn);
}
