import { expect } from 'vitest';
import { Baseline, OutOfNodes } from '../../bench/baseline.ts';
import { range } from '../../src/base/lists.ts';
import { Random } from '../../src/base/random.ts';
import { after, legalMoves } from '../../src/engine/play.ts';
import { Solver } from '../../src/engine/solver.ts';
import type { GameState, Move } from '../../src/engine/state.ts';
import type { Game } from '../../src/games/game.ts';
import type { Options } from '../../src/games/kit/options.ts';
import { diagramOf, startOf } from '../../src/games/position.ts';
import { playRandomly, setupOf } from './games.ts';

/** The last moves of a game are too plain to tell a shortcut from the lack of one. */
const FEWEST_COMPARED_PER_GAME = 3;

/**
 * Takes back random games for as long as a search without shortcuts can follow, within `nodes` for
 * each game. The solver must value every position alike, and there must be enough of them.
 */
export function expectPlainSearchAgrees(
  game: Game,
  overrides: Partial<Options>,
  games: number,
  nodes: number,
) {
  const wrong: string[] = [];
  let compared = 0;
  for (const seed of range(games)) {
    const state = startOf(setupOf(game, overrides, `shortcuts ${seed}`));
    const [solver, baseline] = [new Solver(state), new Baseline(state, nodes)];
    // A game that blunders to an early end has no late positions, so every other one is drawn out.
    const moves = seed % 2 === 0 ? playLong(state, new Random(seed)) : playRandomly(state, seed);
    for (const move of moves.toReversed()) {
      state.unmake(move);
      const value = plainValue(baseline);
      if (value === undefined) break;
      // One solver has what it proved before, and the other has only its shortcuts.
      const values = [solver, new Solver(state)].map((each) => each.value(state.toMove));
      if (values.some((each) => each !== value)) wrong.push(diagramOf(game, state));
      compared++;
    }
  }
  expect(wrong).toEqual([]);
  expect(compared).toBeGreaterThanOrEqual(FEWEST_COMPARED_PER_GAME * games);
}

function plainValue(baseline: Baseline) {
  try {
    return baseline.value();
  } catch (error) {
    if (error instanceof OutOfNodes) return undefined;
    throw error;
  }
}

function playLong(state: GameState, random: Random): Move[] {
  if (state.isOver()) return [];
  const moves = random.shuffled(legalMoves(state));
  const move = moves.find((each) => after(state, [each], () => !state.isOver())) ?? moves[0];
  state.make(move);
  return [move, ...playLong(state, random)];
}
