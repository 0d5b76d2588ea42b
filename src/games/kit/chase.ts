import { stepsFrom, type Graph } from '../../boards/graph.ts';
import { rivalOf, TWO_PLAYERS, type GameState, type Player } from '../../engine/state.ts';
import { networkIdentity } from './identity.ts';
import { longestTrail } from './trails.ts';

/** A game in which two pieces use up the places that they leave, and whoever is stuck loses. */
export interface Chase extends GameState {
  readonly neighbors: Graph;
  /** Indexed by player: where the player's piece stands, or less than 0 until it is placed. */
  readonly places: readonly number[];
  /** Whether a piece may land there. Where pieces capture, it may land on the other. */
  isFree(place: number): boolean;
}

const isEmpty = (state: Chase, place: number): boolean =>
  state.isFree(place) && place !== state.places[1] && place !== state.places[2];

export const isUnderWay = (state: Chase): boolean => state.places[2] >= 0 && !state.isOver();

/** The empty places that are one move from a player. */
export const exitsOf = (state: Chase, player: Player): number[] =>
  state.neighbors[state.places[player]].filter((place) => isEmpty(state, place));

/** A place on a road, by the moves that each side needs to get there. */
export interface Gap {
  readonly yours: number;
  readonly theirs: number;
}

/** A road for the player who has just moved, and all that it leaves to the one who moves next. */
export interface Roads {
  readonly road: readonly number[];
  /** How many of the road's places must be taken at once, before the rival gets to them. */
  readonly rush: number;
  /** Those of them that are the rival's ways out. */
  readonly gaps: readonly Gap[];
  /** Every place that the rival can get to. */
  readonly ground: readonly number[];
  /** The rival's longest way through them. */
  readonly trail: readonly number[];
}

/**
 * The roads that begin with `rush` places which the rival is too late for, and go on where the
 * rival can never come. Each leaves at most `most` places, and is no shorter than the rival's trail.
 */
export function winningRoads(state: Chase, rush: number, most: number): Roads[] {
  const { neighbors, places, toMove } = state;
  const [home, away] = [places[rivalOf(toMove)], places[toMove]];
  // A piece that can be captured must also be gone before the rival arrives.
  const margin = Number(state.isFree(home));
  if (margin > 0 && neighbors[away].includes(home)) return [];

  const extend = (taken: readonly number[]): Roads[] => {
    const isOpen = (place: number): boolean => isEmpty(state, place) && !taken.includes(place);
    const steps = stepsFrom(neighbors, away, isOpen);
    const end = taken.at(-1) ?? home;
    if (taken.length < rush) {
      return neighbors[end]
        .filter((next) => isOpen(next) && steps[next] > taken.length + 1 + margin)
        .flatMap((next) => extend([...taken, next]));
    }
    const ground = [...steps.keys()].filter((place) => place !== away && steps[place] < Infinity);
    const gaps = taken
      .map((place, index) => ({
        yours: index + 1,
        theirs: 1 + Math.min(...neighbors[place].map((at) => steps[at])),
      }))
      .filter(({ theirs }) => theirs < Infinity);
    const isRushNeeded = (gaps.at(-1)?.yours ?? 0) === rush;
    if (!isRushNeeded || ground.length > most) return [];
    const trail = longestTrail(neighbors, away, isOpen, ground.length);
    const isPrivate = (place: number): boolean => isOpen(place) && steps[place] === Infinity;
    const road = [...taken, ...longestTrail(neighbors, end, isPrivate, ground.length + 1 - rush)];
    return road.length >= trail.length ? [{ road, rush, gaps, ground, trail }] : [];
  };
  return extend([]);
}

/** The empty places that either piece could still get to. */
export function livePlaces(state: Chase): number[] {
  const [one, two] = TWO_PLAYERS.map((player) =>
    stepsFrom(state.neighbors, state.places[player], (place) => isEmpty(state, place)),
  );
  return [...one.keys()].filter(
    (place) => isEmpty(state, place) && Math.min(one[place], two[place]) < Infinity,
  );
}

/** Only the pieces and the live places matter, and how they are joined. */
export function chaseEssence(state: Chase): string {
  const { neighbors, places, toMove } = state;
  if (!isUnderWay(state)) return `${neighbors.join(';')} ${state.key().join()}`;
  const nodes = [places[toMove], places[rivalOf(toMove)], ...livePlaces(state)];
  return networkIdentity(
    nodes.map((_, node) => Math.min(node, 2)),
    (node) => neighbors[nodes[node]].map((place) => nodes.indexOf(place)).filter((at) => at >= 0),
  );
}
