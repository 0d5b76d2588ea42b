import { phrase } from '../../base/phrase.ts';
import { after, legalMoves } from '../../engine/play.ts';
import type { Move, Player } from '../../engine/state.ts';
import type { Shape, Stroke } from '../../scene/scene.ts';
import { circle, label, line } from '../../scene/shapes.ts';
import type { Aside, Ending, Sight, Tactic } from '../ideas.ts';
import { stars } from '../kit/annotations.ts';
import {
  answersHold,
  answersTo,
  dotsInPlay,
  groupsOf,
  joiningRopes,
  ofSize,
  usedBy,
  type Group,
} from './groups.ts';
import type { Lasso } from './rules.ts';

/** With more dots in play than this, a reader cannot check that no rope spoils the count. */
const MOST_DOTS = 6;

/** Smaller than in other games, since a rope may pass close by a dot. */
const MARK_RADIUS = 0.24;

const POSSIBLE_ROPE: Stroke = { width: 1.3, dash: 'dotted' };

function outOfReach(state: Lasso): number[] {
  const inPlay = dotsInPlay(state);
  return state.grid.cells.filter((dot) => state.isUnused(dot) && !inPlay.includes(dot));
}

/** A star on each dot that is out of reach, a letter on each group, and the ropes that are left. */
function marksOn(state: Lasso, groups: readonly Group[], ropes = legalMoves(state)): Shape[] {
  const { grid, segments } = state;
  // A rope that can go either way is drawn once, or its dots would run together.
  const isShown = (rope: Move): boolean =>
    usedBy(state, rope).length === 1 || segments.from(rope) < segments.to(rope);
  const lost = outOfReach(state).map((dot) => grid.point(dot));
  return [
    ...ropes.filter(isShown).map((rope) => line(segments.ends(rope), POSSIBLE_ROPE)),
    ...stars(lost, 'theirs', MARK_RADIUS + 0.04),
    ...groups.flatMap((group, index) =>
      group.flatMap((dot) => [
        circle(grid.point(dot), MARK_RADIUS, { fill: 'black' }),
        label('ABCDEF'[index], grid.point(dot), 0.36, { bold: true, ink: 'white' }),
      ]),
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

/** The groups that face the loser, the largest first, if the largest has `size` dots and all pair off. */
function balanced(state: Lasso, player: Player, size: number): Group[] | undefined {
  if (state.toMove === player || dotsInPlay(state).length > MOST_DOTS) return undefined;
  const groups = groupsOf(state).toSorted((one, other) => other.length - one.length);
  const pairOff = [1, 2].every((each) => ofSize(groups, each).length % 2 === 0);
  return groups[0]?.length === size && pairOff && answersHold(state, groups) ? groups : undefined;
}

const loneDots: Ending<Lasso> = {
  name: 'lone-dots',
  level: 'easy',
  see(state, player) {
    const groups = balanced(state, player, 1);
    if (!groups) return undefined;
    return {
      values: { count: groups.length },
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
      const values = { groups: groups.length - lone, lone };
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

export const endings: readonly Ending<Lasso>[] = [
  noneInReach,
  loneDots,
  grouped('make-three', 3),
  grouped('copy', 2),
];

const counted = (count: number): Sight | undefined =>
  count > 0 ? { values: { count } } : undefined;

export const tactics: readonly Tactic<Lasso>[] = [
  {
    name: 'strand',
    level: 'easy',
    leadsTo: ['lone-dots', 'make-three', 'copy'],
    see(state, rope) {
      const sight = counted(
        after(state, [rope], () => outOfReach(state).length) - outOfReach(state).length,
      );
      return sight && { ...sight, marks: () => after(state, [rope], () => marksOn(state, [], [])) };
    },
  },
  {
    name: 'fence',
    level: 'easy',
    leadsTo: ['lone-dots', 'make-three', 'copy'],
    see(state, rope) {
      const left = after(state, [rope], () => dotsInPlay(state));
      const isParted = (other: Move): boolean =>
        state.segments.cross(rope, other) &&
        state.segments.dots(other).every((dot) => left.includes(dot));
      return counted(joiningRopes(state).filter(isParted).length / 2);
    },
  },
];
