import { demand } from '../../base/errors.ts';
import { sum } from '../../base/lists.ts';
import { legalMoves, stateName } from '../../engine/play.ts';
import type { Move } from '../../engine/state.ts';
import { BARE, FLOWER, opposite, SEED } from './meadow.ts';
import type { Dandelion } from './rules.ts';

/** Plays a game from the start that blows `winds` and ends in `contents`, or refuses them. */
export function replay(
  state: Dandelion,
  contents: readonly number[],
  winds: readonly number[],
): void {
  const { grid, rays } = state;
  const asSet = (some: readonly number[]): number => sum(some.map((wind) => 1 << wind));
  const isFlower = (cell: number): boolean => contents[cell] === FLOWER;
  const used = asSet(winds);
  const carriers = grid.cells.map((cell) =>
    asSet(winds.filter((wind) => rays[cell][opposite(wind)].some(isFlower))),
  );
  const stray = grid.cells.findIndex((cell) => contents[cell] === SEED && carriers[cell] === 0);
  demand(stray < 0, `no wind used carries a seed to ${grid.name(stray)}`);

  const mayEndRight = (cell: number): boolean => {
    const now = state.content(cell);
    if (isFlower(cell)) return now === FLOWER || state.mayPlant(cell);
    if (contents[cell] === SEED) return now === SEED || (carriers[cell] & state.windsLeft) !== 0;
    return now === BARE && (state.windsTo(cell) & used) === 0;
  };
  const tried = new Set<string>();
  const playAll = (moves: readonly Move[]): boolean => {
    if (!grid.cells.every(mayEndRight) || tried.has(stateName(state))) return false;
    tried.add(stateName(state));
    for (const move of legalMoves(state).filter((legal) => moves.includes(legal))) {
      state.make(move);
      if (playAll(moves.filter((other) => other !== move))) return true;
      state.unmake(move);
    }
    return moves.length === 0;
  };
  demand(
    playAll([...grid.cells.filter(isFlower), ...winds.map((wind) => state.gust(wind))]),
    'no order of these flowers and winds leaves exactly these seeds',
  );
}
