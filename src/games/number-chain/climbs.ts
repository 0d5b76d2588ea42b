import { parts, stepsFrom } from '../../boards/graph.ts';
import { rivalOf, type Player } from '../../engine/state.ts';
import { networkIdentity } from '../kit/identity.ts';
import { longestTrail } from '../kit/trails.ts';
import type { NumberChain } from './rules.ts';

// How high each player can still count, as a person would work it out.

/** Empty squares to fill in order, and the player's highest number once they are. */
export interface Climb {
  /** None where nothing would beat the number that the player has. */
  readonly squares: readonly number[];
  readonly top: number;
}

export const numbersOf = ({ squares, top }: Climb): number[] =>
  squares.map((_, step) => top - squares.length + step + 1);

export const emptySquares = ({ grid, marks }: NumberChain): number[] =>
  grid.cells.filter((cell) => marks.get(cell) === 0);

export const standing = (state: NumberChain, player: Player): Climb => ({
  squares: [],
  top: state.highest(player),
});

/** The highest that `player` could count in the `open` squares, if nobody got in the way. */
export function bestClimb(
  state: NumberChain,
  player: Player,
  open: readonly number[],
  toBeat = standing(state, player),
): Climb {
  let best = toBeat;
  for (const first of open) {
    const entry = state.bestFit(first, player);
    if (entry === 0 || entry + open.length - 1 <= best.top) continue;
    const rest = longestTrail(state.neighbors, first, (at) => open.includes(at), open.length - 1);
    if (entry + rest.length > best.top)
      best = { squares: [first, ...rest], top: entry + rest.length };
  }
  return best;
}

/** The best climb in each separate patch of the `open` squares that `player` can get into. */
export const climbsByPatch = (
  state: NumberChain,
  player: Player,
  open: readonly number[],
): Climb[] =>
  parts(state.neighbors, (cell) => open.includes(cell))
    .map((patch) => bestClimb(state, player, patch, { squares: [], top: 0 }))
    .filter(({ squares }) => squares.length > 0);

/** For each square, the fewest moves in which `player` could write there, by way of `open` ones. */
function movesTo(state: NumberChain, player: Player, open: readonly number[]): number[] {
  const firsts = open.filter((cell) => state.bestFit(cell, player) > 0);
  return stepsFrom([...state.neighbors, firsts], state.grid.count, (at) => open.includes(at));
}

/** The empty squares that the rival can never get to. */
export function reserved(state: NumberChain, player: Player): number[] {
  const empty = emptySquares(state);
  const moves = movesTo(state, rivalOf(player), empty);
  return empty.filter((cell) => moves[cell] === Infinity);
}

/** From `door`, on through the squares that filling it shuts the rival out of. */
export function climbBehind(state: NumberChain, player: Player, door: number): Climb {
  const open = without(emptySquares(state), [door]);
  const moves = movesTo(state, rivalOf(player), open);
  const own = open.filter((cell) => moves[cell] === Infinity);
  const rest = longestTrail(state.neighbors, door, (cell) => own.includes(cell), own.length);
  return { squares: [door, ...rest], top: state.bestFit(door, player) + rest.length };
}

/** The climbs in which `player`, moving second, is at each square before the rival can be. */
export function headStarts(state: NumberChain, player: Player): Climb[] {
  const extend = (squares: readonly number[], open: readonly number[]): Climb[] => {
    const moves = movesTo(state, rivalOf(player), open);
    const end = squares.at(-1);
    const follows = (cell: number): boolean =>
      end === undefined ? state.bestFit(cell, player) > 0 : state.neighbors[end].includes(cell);
    return open
      .filter((cell) => follows(cell) && moves[cell] > squares.length + 1)
      .flatMap((cell) => {
        const longer = [...squares, cell];
        const top = state.bestFit(longer[0], player) + squares.length;
        return [{ squares: longer, top }, ...extend(longer, without(open, [cell]))];
      });
  };
  return extend([], emptySquares(state)).filter(({ top }) => top > state.highest(player));
}

export const without = (squares: readonly number[], taken: readonly number[]): number[] =>
  squares.filter((cell) => !taken.includes(cell));

/** Only the empty squares matter, and how far what fits there is from the highest numbers. */
export function essence(state: NumberChain): string {
  const { toMove, movesMade, neighbors } = state;
  const players = [toMove, rivalOf(toMove)];
  const empty = emptySquares(state);
  const fits = (cell: number): string =>
    players
      .map((player) => state.bestFit(cell, player))
      .map((fit) => (fit === 0 ? '' : fit - state.highest(toMove)))
      .join('/');
  const network = networkIdentity(empty.map(fits), (node) =>
    neighbors[empty[node]].map((cell) => empty.indexOf(cell)).filter((at) => at >= 0),
  );
  const lead = state.highest(toMove) - state.highest(rivalOf(toMove));
  return `${network} ${lead} ${state.turns} ${state.dueAfter(movesMade + 1) === toMove}`;
}
