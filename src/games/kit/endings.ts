import { winnerOf } from '../../engine/play.ts';
import { rivalOf, type GameState } from '../../engine/state.ts';
import type { Ending } from '../ideas.ts';

/** The game is over and won, for a game in which that needs no counting. */
export const gameOver: Ending<GameState> = {
  name: 'over',
  level: 'easy',
  isPlain: true,
  see(state, player) {
    if (winnerOf(state) !== player) return undefined;
    const scores = state.scores?.() ?? [0, 0];
    const [yours, theirs] = [player, rivalOf(player)].map((each) => scores[each - 1]);
    return { values: { scored: state.scored ? 'yes' : 'no', yours, theirs } };
  },
};
