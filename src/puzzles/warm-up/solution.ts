import { phrase, type Phrase } from '../../base/phrase.ts';
import { legalMoves, winnerOf } from '../../engine/play.ts';
import type { GameState, Move, Player } from '../../engine/state.ts';
import { role } from '../../games/kit/words.ts';
import { moveName, stateOf } from '../../games/position.ts';
import { WARM_UP_TASKS, type WarmUpTask } from '../../games/warm-ups.ts';
import type { Posed, Solution } from '../puzzle.ts';
import { answersTo } from './tasks.ts';

export interface WarmUpDetail {
  readonly task: WarmUpTask;
  /** The answers, unless the task is `who-won`. */
  readonly moves: readonly Move[];
  /** For `who-won`; null for a draw. */
  readonly winner: Player | null;
}

export const detailOf = ({ detail }: Solution): WarmUpDetail => detail as WarmUpDetail;

export const givensFor = (task: WarmUpTask): number[] => [WARM_UP_TASKS.indexOf(task)];

export function solveWarmUp({ position, givens = [] }: Posed): Solution<WarmUpDetail> | undefined {
  const task = givens.length === 1 ? WARM_UP_TASKS.at(givens[0]) : undefined;
  const state = stateOf(position);
  const moves = task && answersTo(task, position.game, state);
  if (!task || !moves) return undefined;
  const count = moves.length;
  const names = moves.map((move) => moveName(position.game, state, move));
  const answer =
    task === 'who-won' ? resultOf(state) : phrase('warm-up-answers', { count, moves: names });
  return {
    answers: [answer],
    hint: phrase(`warm-up-${task}-hint`, { count }),
    headline: answer,
    ideas: [],
    frames: [{ moves: [], fresh: 0, caption: [phrase(`warm-up-${task}-why`)], marks: [] }],
    explanation: [],
    cases: [],
    isComplete: true,
    line: [],
    effort: legalMoves(state).length,
    detail: { task, moves, winner: winnerOf(state) },
  };
}

function resultOf(state: GameState): Phrase {
  const winner = winnerOf(state);
  const result = winner ? phrase('warm-up-won', { winner: role(winner) }) : phrase('warm-up-tie');
  const [one, two] = state.scores?.() ?? [];
  return state.scored ? phrase('warm-up-score', { result, one, two }) : result;
}
