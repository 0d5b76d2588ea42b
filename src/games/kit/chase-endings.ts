import { phrase } from '../../base/phrase.ts';
import { after, legalMoves } from '../../engine/play.ts';
import { rivalOf, type Player } from '../../engine/state.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Ending, Level, Side, Sight } from '../ideas.ts';
import { isUnderWay, winningRoads, type Chase, type Roads } from './chase.ts';

/** What differs from one chase to another: how much a reader can count, and how it is shown. */
export interface ChaseStyle<S> {
  /** The most places that the loser may be left, in an easy count, with a fork, and at all. */
  readonly most: { readonly easy: number; readonly forked: number; readonly atAll: number };
  /** Whether a reader sees the loser's ground as one patch, and counts it without tracing a trail. */
  readonly countsGround: boolean;
  /** `trail` is what is counted for the loser, who is to move. */
  marks(state: S, roads: Roads, winner: Side): Shape[];
}

/** Nobody plans a longer race than this. */
const RUSHES = [1, 2, 3];

/** Whether the loser's count falls short of the ground, since no trail can take in all of it. */
const isForked = ({ ground, trail }: Roads): boolean => trail.length < ground.length;

/** Whether the loser could have come to the place where the winner now stands. */
const isInDoor = ({ neighbors, places, toMove }: Chase, { ground }: Roads): boolean =>
  neighbors[places[rivalOf(toMove)]].some((at) => ground.includes(at) || at === places[toMove]);

/** The endings in which the player who has just moved has a road that outlasts the other's. */
export function chaseEndings<S extends Chase>(style: ChaseStyle<S>): Ending<S>[] {
  const { most, countsGround } = style;

  /** A count of the whole ground is simpler than a count of the longest trail. */
  function counted(roads: Roads): Roads {
    const { road, ground, trail } = roads;
    const isWhole = countsGround && road.length >= ground.length;
    const theirs = isWhole ? [...new Set([...trail, ...ground])] : trail;
    return {
      ...roads,
      road: road.slice(0, Math.max(roads.rush, theirs.length + 1)),
      trail: theirs,
    };
  }

  function roadsOf(state: S, player: Player, rush: number): Roads | undefined {
    if (!isUnderWay(state) || state.toMove === player) return undefined;
    const all = winningRoads(state, rush, most.atAll).map(counted);
    return all.find((each) => !isForked(each)) ?? all.find(isSmall);
  }

  const isSmall = ({ ground }: Roads): boolean => ground.length <= most.forked;

  function sightOf(state: S, roads: Roads): Sight {
    const { road, rush, gaps, ground, trail } = roads;
    const [yours, theirs] = [road.length, trail.length];
    const verdict = phrase(yours === theirs ? 'level-race' : 'won-race');
    const blocks = isInDoor(state, roads) ? 'yes' : 'no';
    const missed = ground.length - theirs;
    const late = gaps.map((gap) => gap.theirs);
    const race = {
      rush,
      ways: gaps.length,
      gaps: gaps.map((gap) => gap.yours),
      late: new Set(late).size === 1 ? late.slice(0, 1) : late,
    };
    return {
      values: { yours, theirs, missed, blocks, verdict, ...race },
      marks: (winner) => style.marks(state, roads, winner),
    };
  }

  const plainCount = (name: string, inDoor: boolean): Ending<S> => ({
    name,
    level: 'easy',
    see(state, player) {
      const roads = roadsOf(state, player, 0);
      if (!roads || isForked(roads) || isInDoor(state, roads) !== inDoor) return undefined;
      return {
        ...sightOf(state, roads),
        level: roads.trail.length > most.easy ? 'medium' : 'easy',
      };
    },
  });

  const fork: Ending<S> = {
    name: 'fork',
    level: 'medium',
    see(state, player) {
      const roads = roadsOf(state, player, 0);
      return roads && isForked(roads) ? sightOf(state, roads) : undefined;
    },
  };

  const race: Ending<S> = {
    name: 'first-there',
    level: 'medium',
    see(state, player) {
      for (const rush of RUSHES) {
        const roads = roadsOf(state, player, rush);
        if (!roads) continue;
        const ideas = [...(rush > 1 ? ['wall'] : []), ...(isForked(roads) ? ['fork'] : [])];
        return { ...sightOf(state, roads), ideas, level: ideas.length > 0 ? 'hard' : 'medium' };
      }
      return undefined;
    },
  };

  return [plainCount('wall', true), plainCount('long-road', false), fork, race];
}

/** A count that leaves the loser fewer moves than this is over too soon for its level. */
const FEWEST_LEFT: Readonly<Record<Level, number>> = { easy: 0, medium: 2, hard: 3 };

export function endsTooSoon<S extends Chase>(
  state: S,
  endings: readonly Ending<S>[],
  level: Level,
): boolean {
  const you = state.toMove;
  const isShort = (ending: Ending<S>): boolean =>
    Number(ending.see(state, you)?.values.theirs) < FEWEST_LEFT[level];
  return legalMoves(state).some((move) => after(state, [move], () => endings.some(isShort)));
}
