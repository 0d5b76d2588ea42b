import { phrase, type Values } from '../../base/phrase.ts';
import { after, legalMoves } from '../../engine/play.ts';
import { rivalOf, type Move } from '../../engine/state.ts';
import type { Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { scaleShapes } from '../../scene/transform.ts';
import type { Aside, Ending, Side, Sight, Tactic } from '../ideas.ts';
import { otherSide, stars, tag } from '../kit/annotations.ts';
import { gameOver } from '../kit/endings.ts';
import { crossMark, ORIGIN } from '../kit/marks.ts';
import { markSpot, regionOf } from '../kit/region-view.ts';
import {
  contesting,
  doubleThreat,
  isCrowded,
  leftAfter,
  openPanes,
  openTo,
  raceOf,
  savedPanes,
  sharedPairs,
  usable,
  winningCount,
  type Count,
  type Threat,
} from './counting.ts';
import type { Glass, Shunned } from './rules.ts';

/** The most panes that the loser may have, for a count to be easy or two threats to be medium. */
const MOST_PLAIN = { count: 3, threats: 4 };

/** A pane has room for a larger mark than a square has, once its number is gone. */
const MARK_SCALE = 1.4;

const middle = ({ board }: Glass, pane: number): Point => regionOf(board, pane).center;

const inPane = (state: Glass, pane: number, mark: readonly Shape[]): Shape[] =>
  scaleShapes(mark, MARK_SCALE, middle(state, pane));

const tagged = (
  state: Glass,
  panes: readonly number[],
  text: string | number,
  side: Side,
): Shape[] => panes.flatMap((pane) => inPane(state, pane, tag(text, ORIGIN, side)));

const countMarks = (state: Glass, { saved, groups }: Count, winner: Side): Shape[] => [
  ...saved.flatMap((pane, index) => tagged(state, [pane], index + 1, winner)),
  ...groups.flatMap((group, index) => tagged(state, group, index + 1, otherSide(winner))),
];

const valuesOf = (count: Count): Values => ({
  saved: count.saved.length,
  most: count.groups.length,
  crowded: isCrowded(count) ? 'yes' : 'no',
});

const sightOf = (state: Glass, count: Count): Sight => ({
  values: valuesOf(count),
  marks: (winner) => countMarks(state, count, winner),
});

const saved: Ending<Glass> = {
  name: 'saved',
  level: 'easy',
  see(state, player) {
    const race = raceOf(state, player);
    const count = race && winningCount(state, race);
    if (!count || isCrowded(count)) return undefined;
    const level = count.groups.length > MOST_PLAIN.count ? 'medium' : 'easy';
    return { ...sightOf(state, count), level };
  },
};

/** Of panes that touch, the rival can fill only one. */
const crowded: Ending<Glass> = {
  name: 'crowded',
  level: 'medium',
  see(state, player) {
    const race = raceOf(state, player);
    const count = race && winningCount(state, race);
    return count && isCrowded(count) ? sightOf(state, count) : undefined;
  },
};

const oneEach: Ending<Glass> = {
  name: 'one-each',
  level: 'medium',
  see(state, player) {
    const race = raceOf(state, player);
    const ways = (race ? sharedPairs(state, race) : []).flatMap(({ pair, rest }) => {
      const count = winningCount(state, rest);
      return count ? [{ pair, count }] : [];
    });
    if (ways.length === 0) return undefined;
    const { pair, count } = ways.find((way) => !isCrowded(way.count)) ?? ways[0];
    return {
      values: valuesOf(count),
      ...(isCrowded(count) && { level: 'hard', ideas: [crowded.name] }),
      marks: (winner) => [
        ...tagged(state, pair, '=', 'theirs'),
        ...countMarks(state, count, winner),
      ],
    };
  },
};

/** The count that one threat leads to. It is the same for every reply that does not stop it. */
function threatAside(state: Glass, threat: Threat, index: number, pair: readonly number[]): Aside {
  const lost = threat.stoppers.filter((pane) => pane !== threat.pane);
  const values = { ...valuesOf(threat), turns: threat.saved.length + 1, lost: lost.length };
  return {
    moves: [],
    caption: phrase(index === 0 ? 'first-star-caption' : 'second-star-caption', values),
    marks: [
      ...inPane(state, threat.pane, stars([ORIGIN], 'yours')),
      ...lost.flatMap((pane) => inPane(state, pane, crossMark(ORIGIN, 0.16))),
      ...tagged(state, pair, '=', 'theirs'),
      ...countMarks(state, threat, 'yours'),
    ],
  };
}

const twoWays: Ending<Glass> = {
  name: 'two-ways',
  level: 'medium',
  see(state, player) {
    const race = raceOf(state, player);
    if (!race) return undefined;
    for (const { pair, rest } of [{ pair: [], rest: race }, ...sharedPairs(state, race)]) {
      const threats = doubleThreat(state, rest);
      if (!threats) continue;
      const [isPaired, hasCrowd] = [pair.length > 0, threats.some(isCrowded)];
      const isHard = isPaired || hasCrowd || race.theirs.length > MOST_PLAIN.threats;
      const spots = threats.map(({ pane }) => markSpot(regionOf(state.board, pane)));
      return {
        values: { paired: isPaired ? 'yes' : 'no' },
        level: isHard ? 'hard' : 'medium',
        ideas: [hasCrowd ? crowded.name : saved.name, ...(isPaired ? [oneEach.name] : [])],
        marks: (winner) => [...stars(spots, winner), ...tagged(state, pair, '=', 'theirs')],
        sequel: () => threats.map((threat, index) => threatAside(state, threat, index, pair)),
      };
    }
    return undefined;
  },
};

/** The tactic of doing more of something than any other move does, and at least `least`. */
function doingMost(
  name: string,
  least: number,
  measure: (state: Glass, pane: Move) => number,
): Tactic<Glass> {
  return {
    name,
    level: 'easy',
    see(state, pane) {
      const count = measure(state, pane);
      const isMost = count >= least && legalMoves(state).every((at) => measure(state, at) <= count);
      return isMost ? { values: { count } } : undefined;
    },
  };
}

const keepOut = doingMost('keep-out', 2, (state, pane) => {
  return contesting(state, pane, openPanes(state, rivalOf(state.toMove))).length;
});

const fence = doingMost('fence', 1, (state, pane) => {
  const you = state.toMove;
  const count = (): number => savedPanes(state, openTo(state, you)).length;
  return after(state, [pane], count) - count();
});

const steal: Tactic<Glass> = {
  name: 'steal',
  level: 'easy',
  see: (state, pane) => (state.mayColor(pane, rivalOf(state.toMove)) ? { values: {} } : undefined),
};

/** A pane that the rival could have, and that touches no other of yours. */
const freeSteal: Tactic<Glass> = {
  name: 'free-steal',
  level: 'easy',
  see(state, pane) {
    const mine = openPanes(state, state.toMove);
    const isFree = leftAfter(state, pane, mine).length === mine.length - 1;
    return isFree ? steal.see(state, pane) : undefined;
  },
};

/** Where the rival's panes get in each other's way: one without which fewer of them fit. */
const squeeze: Tactic<Glass> = {
  name: 'squeeze',
  level: 'medium',
  see(state, pane) {
    const theirs = raceOf(state, rivalOf(state.toMove))?.mine ?? [];
    const others = theirs.filter((at) => at !== pane);
    const [before, left] = [theirs, others].map((panes) => usable(state, panes).length);
    return left < before && before < theirs.length ? { values: { before, left } } : undefined;
  },
};

export const LADDERS: Readonly<
  Record<Shunned, { endings: readonly Ending<Glass>[]; tactics: readonly Tactic<Glass>[] }>
> = {
  rival: { endings: [gameOver, saved, oneEach, twoWays], tactics: [keepOut, fence, steal] },
  own: {
    endings: [gameOver, saved, crowded, oneEach, twoWays],
    tactics: [steal, freeSteal, squeeze],
  },
};
