import { phrase, type Phrase } from '../../base/phrase.ts';
import { after, along, firstTurn, legalMoves } from '../../engine/play.ts';
import { Solver } from '../../engine/solver.ts';
import type { GameState, Move } from '../../engine/state.ts';
import { moveName, stateOf, type Position } from '../../games/position.ts';
import type { KeyFrame, Solution } from '../puzzle.ts';
import { bestLineAlong } from './best-line.ts';
import { exampleFrames } from './example.ts';
import { arguedKey, winningMoves } from './grading.ts';

/** Solves a position that is not over, from a clean table. Throws `SearchLimit` if it cannot. */
export function makeKey(position: Position, maxNodes?: number): Solution {
  const { game } = position;
  const state = stateOf(position);
  const solver = new Solver(state, maxNodes);
  const winners = winningMoves(solver);
  const answers = winners.map((move) => moveName(game, state, move));
  const common = { answers, headline: headlineOf(answers) };
  const hint = winners.length === 1 ? phrase('hint-general') : undefined;

  const argued = winners.length === 1 ? arguedKey(game, solver, winners[0]) : undefined;
  if (argued) {
    const { title, ideas, frames, explanation, cases, effort } = argued;
    checkFrames(solver, frames);
    const line = bestLineAlong(solver, mainLine(frames));
    const told = { title, ideas, frames, explanation, effort, hint: argued.hint ?? hint };
    return { ...common, ...told, line, cases: covering(state, line, cases), isComplete: true };
  }

  const line = bestLineAlong(solver, winners.length === 1 ? winners : []);
  const text = [phrase('only-an-example')];
  return {
    ...common,
    hint,
    line,
    ideas: [],
    frames: exampleFrames(game, state, line),
    explanation: [text],
    cases: covering(state, line, [{ replies: [], text }]),
    isComplete: false,
    effort: line.length,
  };
}

function headlineOf(moves: readonly Phrase[]): Phrase {
  if (moves.length === 1) return phrase('key-answer', { move: moves[0] });
  return phrase(moves.length === 0 ? 'key-no-answer' : 'key-answers', { moves });
}

/** A game's own frames rest on its ideas alone, so each is put to the solver before it is printed. */
function checkFrames(solver: Solver, frames: readonly KeyFrame[]): void {
  const { state } = solver;
  const you = state.toMove;
  for (const { moves, isMistake = false } of frames) {
    along(state, moves, (move) => {
      if (!legalMoves(state).includes(move)) throw new Error('a key shows an illegal move');
    });
    if (after(state, moves, () => solver.wins(you)) === isMistake)
      throw new Error('a key shows a position that the solver does not bear out');
  }
}

/** The moves of the frames that follow on from the first. */
function mainLine(frames: readonly KeyFrame[]): readonly Move[] {
  return frames.reduce<readonly Move[]>(
    (line, { moves }) => (line.every((move, index) => moves[index] === move) ? moves : line),
    [],
  );
}

/** Each legal reply to your first turn in just one case. A case that lists none holds them all. */
function covering(
  state: GameState,
  line: readonly Move[],
  cases: Solution['cases'],
): Solution['cases'] {
  const replies = after(state, firstTurn(state, line), () => legalMoves(state));
  if (replies.length === 0) return [];
  // A turn of several moves may begin alike and end in different cases.
  return cases.reduce<Solution['cases']>((earlier, each) => {
    const sharing = earlier.filter((one) => one.replies.some((at) => each.replies.includes(at)));
    const all = [...sharing, each];
    const merged = {
      replies: replies.filter((move) =>
        all.some((one) => one.replies.length === 0 || one.replies.includes(move)),
      ),
      text: all.flatMap(({ text }) => text),
    };
    return [...earlier.filter((one) => !sharing.includes(one)), merged];
  }, []);
}
