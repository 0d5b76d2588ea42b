import { maxBy } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import { after, legalMoves } from '../../engine/play.ts';
import type { GameState, Move } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { LEVELS, type Level } from '../ideas.ts';

// A direct key is a tactic that points to a move, and an ending that holds right after it.

export type Ladder<S> = Pick<Puzzling<S>, 'tactics' | 'endings'>;

/** The move that has a direct key, and the level of that key. */
export function directKey<S extends GameState>(
  state: S,
  ladder: Ladder<S>,
): { move: Move; level: Level } | undefined {
  const you = state.toMove;
  const moves = legalMoves(state);
  for (const tactic of ladder.tactics) {
    for (const move of moves) {
      const wayIn = tactic.see(state, move);
      const ending =
        wayIn && after(state, [move], () => ladder.endings.find((each) => each.see(state, you)));
      if (!ending || tactic.leadsTo?.includes(ending.name) === false) continue;
      const sight = after(state, [move], () => ending.see(state, you));
      const levels = [wayIn.level ?? tactic.level, sight?.level ?? ending.level];
      return { move, level: maxBy(levels, (level) => LEVELS.indexOf(level)) };
    }
  }
  return undefined;
}

/** The ladder with only one of its tactics, so that a search gives a rare one its turn. */
export const withTactic = <S>({ tactics, endings }: Ladder<S>, name: string): Ladder<S> => ({
  tactics: tactics.filter((tactic) => tactic.name === name),
  endings,
});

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
