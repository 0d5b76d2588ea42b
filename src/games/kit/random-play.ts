import type { Random } from '../../base/random.ts';
import { legalMoves } from '../../engine/play.ts';
import type { GameState, Move } from '../../engine/state.ts';

/** Plays from the start, again and again, until a position fits. Otherwise leaves the state as it was. */
export function playUntil(
  state: GameState,
  tries: number,
  play: () => Move[],
  fits: () => boolean,
): Move[] | undefined {
  for (let tried = 0; tried < tries; tried++) {
    const moves = play();
    if (fits()) return moves;
    for (const move of moves.toReversed()) state.unmake(move);
  }
  return undefined;
}

/** Makes up to `count` moves at random. */
export function playAtRandom(state: GameState, count: number, random: Random): Move[] {
  const moves: Move[] = [];
  while (moves.length < count && !state.isOver()) {
    moves.push(random.pick(legalMoves(state)));
    state.make(moves[moves.length - 1]);
  }
  return moves;
}
