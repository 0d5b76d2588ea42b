import { after } from '../../engine/play.ts';
import { rivalOf } from '../../engine/state.ts';
import type { Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Ending, Side, Tactic } from '../ideas.ts';
import { countOff, otherSide, stars } from '../kit/annotations.ts';
import { chaseEndings } from '../kit/chase-endings.ts';
import { exitsOf, isUnderWay, type Roads } from '../kit/chase.ts';
import { gameOver } from '../kit/endings.ts';
import { regionOf } from '../kit/region-view.ts';
import type { Grapes } from './rules.ts';

const MOST = { easy: 4, forked: 6, atAll: 8 };

const centers = ({ board }: Grapes, grapes: readonly number[]): Point[] =>
  grapes.map((grape) => regionOf(board, grape).center);

function marks(state: Grapes, { road, ground, trail }: Roads, winner: Side): Shape[] {
  const missed = ground.filter((grape) => !trail.includes(grape));
  return [
    ...countOff(centers(state, road), winner),
    ...countOff(centers(state, trail), otherSide(winner)),
    ...stars(centers(state, missed), otherSide(winner), 0.28),
  ];
}

export const endings: readonly Ending<Grapes>[] = [
  gameOver,
  ...chaseEndings<Grapes>({ most: MOST, countsGround: true, marks }),
];

/** Takes a grape from under the rival's nose. A hop that settles the game has a better reason. */
const block: Tactic<Grapes> = {
  name: 'block',
  level: 'easy',
  see(state, grape) {
    const you = state.toMove;
    const exits = isUnderWay(state) ? exitsOf(state, rivalOf(you)) : [];
    if (!exits.includes(grape)) return undefined;
    const settles = after(state, [grape], () => endings.some((each) => each.see(state, you)));
    return settles ? undefined : { values: { count: exits.length - 1 } };
  },
};

export const tactics: readonly Tactic<Grapes>[] = [block];
