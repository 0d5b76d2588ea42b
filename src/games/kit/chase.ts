import { stepsFrom, type Graph } from '../../boards/graph.ts';
import { rivalOf, type GameState, type Player } from '../../engine/state.ts';
import { longestTrail } from './trails.ts';

/** A game in which two pieces use up the places that they leave, and whoever is stuck loses. */
export interface Chase extends GameState {
  readonly neighbors: Graph;
  /** Indexed by player: where the player's piece stands. */
  readonly places: readonly number[];
  isFree(place: number): boolean;
}

/** Once no free place is within reach of both: how many moves each can still make, up to `enough`. */
export function movesLeftApart(
  state: Chase,
  you: Player,
  enough = Infinity,
): { yours: number; theirs: number } | undefined {
  const { neighbors, places } = state;
  const isFree = (place: number): boolean => state.isFree(place);
  const [mine, other] = [you, rivalOf(you)].map((player) => places[player]);
  const [near, far] = [mine, other].map((start) => stepsFrom(neighbors, start, isFree));
  if (near.some((steps, place) => steps < Infinity && far[place] < Infinity)) return undefined;
  return {
    yours: longestTrail(neighbors, mine, isFree, enough),
    theirs: longestTrail(neighbors, other, isFree, enough),
  };
}
