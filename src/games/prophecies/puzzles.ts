import { maxBy } from '../../base/lists.ts';
import { phrase, type Phrase } from '../../base/phrase.ts';
import type { Size } from '../../boards/grid.ts';
import { after } from '../../engine/play.ts';
import { rivalOf, signOf, type Player } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import type { Level } from '../ideas.ts';
import { placesIdentity } from '../kit/identity.ts';
import { signed } from '../kit/signed-numbers.ts';
import { symmetriesOf } from '../kit/symmetric-key.ts';
import { cellOf, numberIn, type Line, type Prophecies } from './rules.ts';
import { lineLabel } from './text.ts';

const SIZES: Record<Level, readonly Size[]> = {
  easy: ['3x3', '4x3'],
  medium: ['4x3', '4x4'],
  hard: ['4x4'],
};

const nameOf = (line: Line): Phrase => phrase(line.kind, { label: lineLabel(line) });

/** A line's worst ending for `player`, supposing that the rival gets every number still unwritten. */
function worstLead({ count, empty, leads }: Line, player: Player): number {
  let worst = signOf(player) * leads[count];
  for (let end = count + 1; end <= count + empty; end++) {
    worst = Math.min(worst, leads[end] === 0 ? -end : signOf(player) * leads[end]);
  }
  return worst;
}

/** Player 1's lead in a line, on average over the ways that it could end. */
function likelyLead({ count, empty, leads }: Line): number {
  let total = 0;
  for (let end = count; end <= count + empty; end++) total += leads[end];
  return total / (empty + 1);
}

const likelyLeadIn = ([row, column]: readonly Line[]): number =>
  likelyLead(row) + likelyLead(column);

const markCount = ({ highest }: Prophecies): number => signed(highest, 2) + 1;

export const puzzles: Puzzling<Prophecies, { size: Size }> = {
  options: (level, random) => ({ size: random.pick(SIZES[level]) }),
  proofSizes: { easy: 5, medium: 24, hard: 90 },

  /** A beginner looks only at the square's own row and column. */
  appeal(state, move) {
    const lines = state.linesOf[cellOf(move)];
    const gain = after(state, [move], () => likelyLeadIn(lines)) - likelyLeadIn(lines);
    return (signOf(state.toMove) * gain) / 2;
  },

  isWon: (state, player) =>
    state.lines.reduce((lead, line) => lead + worstLead(line, player), 0) > 0,

  identity: ({ grid, marks }) => placesIdentity(symmetriesOf(grid), (cell) => marks.get(cell)),

  endings: [gameOver],
  tactics: [],
  explain,

  snapshot: {
    pack(state, digits) {
      for (const cell of state.grid.cells) digits.digit(state.marks.get(cell), markCount(state));
    },
    unpack(state, digits) {
      for (const cell of state.grid.cells) {
        const mark = digits.digit(markCount(state));
        if (mark !== 0) state.fill(cell, mark);
      }
    },
  },
};

/** One thing that the answer does in its row or its column, and the points at stake. */
interface Effect {
  readonly name: string;
  readonly line: Line;
  readonly number: number;
}

/** The weightiest effect names the idea. The next one, if there is one, is told after it. */
function explain(solution: ProvedMove<Prophecies>): Idea | undefined {
  const { state, answer } = solution;
  const effects = state.linesOf[cellOf(answer)].flatMap((line) => effectsIn(line, solution));
  if (effects.length === 0) return usingUp(solution);
  // At equal stakes, scoring is easier to see than spoiling.
  const weight = ({ name, number }: Effect): number => number + (name === 'spoil' ? 0 : 0.5);
  const tell = ({ name, line, number }: Effect): Phrase =>
    phrase(name, { line: nameOf(line), number, wrote: numberIn(answer) });
  const main = maxBy(effects, weight);
  const others = effects.filter((effect) => effect !== main);
  const effect =
    others.length === 0
      ? tell(main)
      : phrase('both', { main: tell(main), next: tell(maxBy(others, weight)) });
  return phrase(main.name, { effect });
}

function effectsIn(line: Line, { state, answer, line: play }: ProvedMove<Prophecies>): Effect[] {
  const you = state.toMove;
  const effects: Effect[] = [];
  const end = after(state, play, () => ({ scorer: line.scorer, number: line.count }));
  if (end.scorer === you) {
    const name =
      line.empty === 1 ? 'fulfill' : end.number === numberIn(answer) ? 'foretell' : 'steer';
    effects.push({ name, line, number: end.number });
  }
  // An X rules out the highest count that the line had room for, and a number the lowest.
  const ruledOut = numberIn(answer) === 0 ? line.count + line.empty : line.count;
  if (line.prophetOf(ruledOut) === rivalOf(you)) {
    effects.push({ name: 'spoil', line, number: ruledOut });
  }
  return effects;
}

/** A number may do its work by keeping the rival from writing the same one nearby. */
function usingUp({ state, answer }: ProvedMove<Prophecies>): Idea | undefined {
  const { grid, marks } = state;
  const number = numberIn(answer);
  const open = (): number[] =>
    grid.cells.filter((cell) => marks.get(cell) === 0 && state.fits(cell, number));
  const stillOpen = after(state, [answer], open);
  const closed = open().filter((cell) => cell !== cellOf(answer) && !stillOpen.includes(cell));
  if (closed.length === 0) return undefined;
  return phrase('use-up', { number, squares: grid.names(closed) });
}
