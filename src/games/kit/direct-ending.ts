import { after, legalMoves } from '../../engine/play.ts';
import type { GameState } from '../../engine/state.ts';
import type { Ending, Level } from '../ideas.ts';

/**
 * Whether some move leads straight to an ending of this level. In a race of counts, a key made of
 * cases would need a fresh count for every reply.
 */
export function hasDirectEnding<S extends GameState>(
  state: S,
  endings: readonly Ending<S>[],
  level: Level,
): boolean {
  const you = state.toMove;
  const holds = (ending: Ending<S>): boolean => {
    const sight = ending.see(state, you);
    return sight !== undefined && (sight.level ?? ending.level) === level;
  };
  return legalMoves(state).some((move) => after(state, [move], () => endings.some(holds)));
}
