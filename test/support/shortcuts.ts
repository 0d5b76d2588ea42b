import { Baseline, OutOfNodes } from '../../bench/baseline.ts';
import { range } from '../../src/base/lists.ts';
import { Solver } from '../../src/engine/solver.ts';
import type { Game } from '../../src/games/game.ts';
import type { Options } from '../../src/games/kit/options.ts';
import { diagramOf, startOf } from '../../src/games/position.ts';
import { playRandomly, setupOf } from './games.ts';

/**
 * Takes back random games for as long as a search without shortcuts can follow, within `nodes` for
 * each game. Returns the positions that the solver values otherwise.
 */
export function disagreements(
  game: Game,
  overrides: Partial<Options>,
  games: number,
  nodes: number,
) {
  const wrong: string[] = [];
  for (const seed of range(games)) {
    const state = startOf(setupOf(game, overrides, `shortcuts ${seed}`));
    const [solver, baseline] = [new Solver(state), new Baseline(state, nodes)];
    try {
      for (const move of playRandomly(state, seed).toReversed()) {
        state.unmake(move);
        if (baseline.value() !== solver.value(state.toMove)) wrong.push(diagramOf(game, state));
      }
    } catch (error) {
      if (!(error instanceof OutOfNodes)) throw error;
    }
  }
  return wrong;
}
