import type { Shortcuts } from '../../engine/shortcuts.ts';
import type { Nim } from './rules.ts';

/**
 * Bouton's rule: the mover loses when the rows XOR to 0. Where the last mark loses, that holds
 * until only single marks are left, and then it is the other way round.
 */
export function nimShortcuts(state: Nim): Shortcuts {
  return {
    settle() {
      let unpaired = 0;
      let hasLongRow = false;
      for (let row = 0; row < state.lengths.length; row++) {
        unpaired ^= state.leftIn(row);
        hasLongRow ||= state.leftIn(row) > 1;
      }
      return (unpaired !== 0) === (state.lastWins || hasLongRow) ? 1 : -1;
    },
  };
}
