import { phrase, type Values } from '../../base/phrase.ts';
import { after, legalMoves } from '../../engine/play.ts';
import type { Move, Player } from '../../engine/state.ts';
import { distance, mix } from '../../scene/geometry.ts';
import type { Shape, Stroke } from '../../scene/scene.ts';
import { line } from '../../scene/shapes.ts';
import type { Aside, Ending, Level, Tactic } from '../ideas.ts';
import { stars, tag } from '../kit/annotations.ts';
import {
  answersHold,
  answersTo,
  dotsInPlay,
  evenGroups,
  groupsOf,
  joiningRopes,
  ofSize,
  outOfReach,
  usedBy,
  type Group,
} from './groups.ts';
import type { Lasso } from './rules.ts';

/** Smaller than in other games, since a rope may pass close by a dot. */
const MARK_RADIUS = 0.24;

const POSSIBLE_ROPE: Stroke = { width: 1.3, dash: 'dotted' };

/** It stops short of both dots, so as not to run into their loops. */
function possibleRope({ segments }: Lasso, rope: Move): Shape {
  const [from, to] = segments.ends(rope);
  const gap = MARK_RADIUS / distance(from, to);
  return line([mix(from, to, gap), mix(to, from, gap)], POSSIBLE_ROPE);
}

/** A star on each dot that is out of reach, a letter on each group, and the ropes that are left. */
function marksOn(state: Lasso, groups: readonly Group[]): Shape[] {
  const { grid, segments } = state;
  // A rope that can go either way is drawn once, or its dots would run together.
  const isShown = (rope: Move): boolean =>
    usedBy(state, rope).length === 1 || segments.from(rope) < segments.to(rope);
  const lost = outOfReach(state).map((dot) => grid.point(dot));
  return [
    ...legalMoves(state)
      .filter(isShown)
      .map((rope) => possibleRope(state, rope)),
    ...stars(lost, 'theirs', MARK_RADIUS + 0.04),
    ...groups.flatMap((group, index) =>
      group.flatMap((dot) => tag('ABCDEF'[index], grid.point(dot), 'yours', MARK_RADIUS)),
    ),
  ];
}

const noneInReach: Ending<Lasso> = {
  name: 'no-catch',
  level: 'easy',
  see(state, player) {
    if (state.toMove === player || !state.isOver()) return undefined;
    return { values: { lost: outOfReach(state).length }, marks: () => marksOn(state, []) };
  },
};

/** The groups that face the loser, if the largest has `size` dots and each rope has its answer. */
function balanced(state: Lasso, player: Player, size: number): Group[] | undefined {
  const groups = state.toMove === player ? undefined : evenGroups(state);
  return groups?.[0]?.length === size && answersHold(state, groups) ? groups : undefined;
}

const loneDots: Ending<Lasso> = {
  name: 'lone-dots',
  level: 'easy',
  see(state, player) {
    const groups = balanced(state, player, 1);
    if (!groups) return undefined;
    return {
      values: { count: groups.length, lost: outOfReach(state).length },
      level: groups.length > 2 ? 'medium' : 'easy',
      marks: () => marksOn(state, groups),
    };
  },
};

/** An ending with groups of `size`. Lone dots beside them make it hard, as does a second three. */
function grouped(name: string, size: number): Ending<Lasso> {
  return {
    name,
    level: 'medium',
    see(state, player) {
      const groups = balanced(state, player, size);
      if (!groups) return undefined;
      const lone = ofSize(groups, 1).length;
      const values = { groups: groups.length - lone, lone, lost: outOfReach(state).length };
      return {
        values,
        level: groups.flat().length > 4 ? 'hard' : 'medium',
        ideas: lone > 0 ? ['lone-dots'] : [],
        marks: () => marksOn(state, groups),
        sequel: () => [exchange(state, groups, name)],
      };
    },
  };
}

/** A rope into the first group and its answer. One that uses up a single dot is the harder to meet. */
function exchange(state: Lasso, groups: readonly Group[], name: string): Aside {
  const ropes = legalMoves(state).filter((rope) => groups[0].includes(state.segments.to(rope)));
  const reply = ropes.find((rope) => usedBy(state, rope).length === 1) ?? ropes[0];
  const moves = [reply, answersTo(state, groups, reply)[0]];
  const caption = phrase(`${name}-caption`, {
    used: usedBy(state, reply).length,
    lone: ofSize(groups, 1).length,
    left: after(state, moves, () => dotsInPlay(state).length),
  });
  const left = (): Group[] => groups.map((group) => group.filter((dot) => state.isUnused(dot)));
  return { moves, caption, marks: after(state, moves, () => marksOn(state, left())) };
}

const counts = [loneDots, grouped('make-three', 3), grouped('copy', 2)];

export const endings: readonly Ending<Lasso>[] = [noneInReach, ...counts];

/**
 * What a rope does to bring an ending about. Its hint names that ending, and then the place.
 * `withMore` is its level where that ending is more than an easy one.
 */
function deed(
  name: string,
  withMore: Level,
  see: (state: Lasso, rope: Move) => Values | undefined,
): Tactic<Lasso> {
  return {
    name,
    level: 'easy',
    see(state, rope) {
      const you = state.toMove;
      const values = see(state, rope);
      for (const ending of values ? counts : []) {
        const sight = after(state, [rope], () => ending.see(state, you));
        if (!sight) continue;
        const goal = phrase(`${ending.name}-hint`, sight.values);
        return { values: { ...values, goal }, level: sight.level === 'easy' ? 'easy' : withMore };
      }
      return undefined;
    },
  };
}

const strand = deed('strand', 'hard', (state, rope) => {
  const { grid, segments } = state;
  const inPlay = dotsInPlay(state);
  const dots = after(state, [rope], () => outOfReach(state)).filter((dot) => inPlay.includes(dot));
  if (dots.length === 0) return undefined;
  // A way that the rope does not cross starts from its own dot, which now has no rope to spare.
  const ways = legalMoves(state).filter((way) => dots.includes(segments.to(way)));
  const crossed = ways.filter((way) => segments.cross(rope, way)).length;
  const how = crossed === ways.length ? 'blocks' : crossed === 0 ? 'spends' : 'both';
  return { how, count: dots.length, dots: grid.names(dots) };
});

/** Whether some of these dots are in different groups once the rope is drawn. */
const parts = (state: Lasso, rope: Move, dots: Group): boolean =>
  after(state, [rope], () => groupsOf(state)).filter((group) =>
    group.some((dot) => dots.includes(dot)),
  ).length > 1;

const fence = deed('fence', 'hard', (state, rope) => {
  const parted = joiningRopes(state)
    .map((other) => state.segments.dots(other))
    .find((dots) => parts(state, rope, dots));
  return parted && { dots: state.grid.names(parted) };
});

const useUp = deed('use-up', 'medium', (state, rope) => {
  const [inPlay, used] = [dotsInPlay(state), usedBy(state, rope).length];
  const group = groupsOf(state).find((each) => each.includes(state.segments.to(rope))) ?? [];
  return {
    count: inPlay.length,
    used,
    left: inPlay.length - used,
    group: parts(state, rope, group) ? 'split' : group.length === used ? 'whole' : 'part',
    dots: state.grid.names(inPlay),
  };
});

/** The first that fits is told, so `useUp` need not count dots that are cut off. */
export const tactics: readonly Tactic<Lasso>[] = [strand, fence, useUp];
