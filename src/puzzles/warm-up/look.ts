import { diagramOf, setupData, stateOf, type Position } from '../../games/position.ts';

/** Equal for positions that a warm-up draws alike. */
export function lookOf(position: Position): string {
  const { game } = position;
  const state = stateOf(position);
  const showsTurns = state.isOver() && game.warmUps?.turnMark && 'moves' in position;
  return JSON.stringify([
    setupData(position),
    showsTurns ? position.moves : diagramOf(game, state),
  ]);
}
