import { maxBy } from '../../base/lists.ts';
import { after, legalMoves } from '../../engine/play.ts';
import type { GameState, Move } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { LEVELS, type Ending, type Idea, type Level } from '../ideas.ts';

// An ending is direct if it holds right after your move. In a race of counts, a key made of cases
// would need a fresh count for every reply.

export type Ladder<S> = Pick<Puzzling<S>, 'tactics' | 'endings'>;

/** The endings that hold once a move is made, each with its level there. */
function endingsAfter<S extends GameState>(
  state: S,
  endings: readonly Ending<S>[],
  move: Move,
): Idea[] {
  const you = state.toMove;
  return after(state, [move], () =>
    endings.flatMap((ending) => {
      const sight = ending.see(state, you);
      return sight ? [{ name: ending.name, level: sight.level ?? ending.level }] : [];
    }),
  );
}

/** Whether some move leads straight to an ending of this level. */
export function hasDirectEnding<S extends GameState>(
  state: S,
  endings: readonly Ending<S>[],
  level: Level,
): boolean {
  return legalMoves(state).some((move) =>
    endingsAfter(state, endings, move).some((ending) => ending.level === level),
  );
}

/** The move that a tactic points to and a direct ending bears out, and the level of that key. */
export function directKey<S extends GameState>(
  state: S,
  { tactics, endings }: Ladder<S>,
): { move: Move; level: Level } | undefined {
  const moves = legalMoves(state);
  for (const tactic of tactics) {
    for (const move of moves) {
      const wayIn = tactic.see(state, move);
      const ending = wayIn && endingsAfter(state, endings, move).at(0);
      if (!ending || tactic.leadsTo?.includes(ending.name) === false) continue;
      const levels = [wayIn.level ?? tactic.level, ending.level];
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
