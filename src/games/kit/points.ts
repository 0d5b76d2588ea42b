import { maxBy, sum } from '../../base/lists.ts';
import type { Values } from '../../base/phrase.ts';
import { after, legalMoves } from '../../engine/play.ts';
import { rivalOf, type GameState, type Move, type Player } from '../../engine/state.ts';

// What the keys of games that are scored along the way have in common.

export function pointsOf(state: GameState, player: Player): { yours: number; theirs: number } {
  const scores = state.scores?.() ?? [0, 0];
  return { yours: scores[player - 1], theirs: scores[rivalOf(player) - 1] };
}

export function leadAfter(state: GameState, player: Player, moves: readonly Move[] = []): number {
  const { yours, theirs } = after(state, moves, () => pointsOf(state, player));
  return yours - theirs;
}

/** "2 + 1 = 3", or just "3" where there is nothing to add. */
export function writtenSum(numbers: readonly number[]): string {
  const terms = numbers.filter((number) => number > 0);
  return terms.length > 1
    ? `${terms.join('\u00a0+\u00a0')}\u00a0=\u00a0${sum(terms)}`
    : `${sum(terms)}`;
}

/** The last move or two of a game, well played. */
export function bestFinish(state: GameState): Move[] {
  const { toMove } = state;
  const lines = legalMoves(state).map((move) => [
    move,
    ...after(state, [move], () => bestFinish(state)),
  ]);
  return lines.length > 0 ? maxBy(lines, (line) => leadAfter(state, toMove, line)) : [];
}

/** How a line that does not win ends for the player to move. */
export function shortfall(state: GameState, line: readonly Move[]): Values {
  const you = state.toMove;
  const points = after(state, line, () => pointsOf(state, you));
  return { ...points, outcome: points.yours === points.theirs ? 'draw' : 'loss' };
}

/** Whether there is a choice, and `move` measures above 0 and above every other move. */
export function standsOut(state: GameState, move: Move, measure: (move: Move) => number): boolean {
  const own = measure(move);
  const others = own > 0 ? legalMoves(state).filter((other) => other !== move) : [];
  return others.length > 0 && others.every((other) => measure(other) < own);
}
