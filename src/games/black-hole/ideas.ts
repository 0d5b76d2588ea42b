import { sortBy } from '../../base/lists.ts';
import { phrase, type Phrase } from '../../base/phrase.ts';
import { winnerOf } from '../../engine/play.ts';
import { rivalOf, type Player } from '../../engine/state.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Aside, Ending, Level, Side, Sight, Tactic } from '../ideas.ts';
import { tag } from '../kit/annotations.ts';
import {
  emptyAround,
  holeAt,
  leadOf,
  numbersLeft,
  planKeeping,
  totalOf,
  waysToKeep,
  type Hole,
  type Plan,
  type Terms,
} from './holes.ts';
import { beads, supposed, underName } from './key-marks.ts';
import type { BlackHole } from './rules.ts';

/** With more empty circles than this, a plan has too many sums to check. */
const MOST_EMPTY = 7;

const TAG_RADIUS = 0.24;

/** These name no column, and no player. The rival's holes are not to be taken for yours. */
const LETTERS: Readonly<Record<Side, string>> = { yours: 'PQRS', theirs: 'XYZW' };

const letterOf = ({ holes }: Plan, circle: number, side: Side = 'yours'): string =>
  LETTERS[side][holes.findIndex((hole) => hole.circle === circle)];

/** Such as "2+5+(7)=14", where the 7 is still to come. */
function writtenOut(terms: Terms): string {
  const written = terms.written.length > 0 ? terms.written : [0];
  const parts = [...written, ...terms.toCome.map((number) => `(${number})`)];
  return parts.length > 1 ? `${parts.join('+')}=${totalOf(terms)}` : `${parts[0]}`;
}

const sumsAt = ({ own, other }: Hole): { own: string; other: string } => ({
  own: writtenOut(own),
  other: writtenOut(other),
});

const marked = (state: BlackHole, plan: Plan, circle: number, side: Side): Shape[] =>
  tag(letterOf(plan, circle, side), underName(state, circle), side, TAG_RADIUS);

/** One hole's sums, with the numbers to come where they would do the most harm. */
function atWorst(state: BlackHole, player: Player, plan: Plan, hole: Hole): Aside {
  const { circle, own, other } = hole;
  const gaps = sortBy(emptyAround(state, circle), (gap) => Number(plan.kept.includes(gap)));
  const toCome = [...own.toCome, ...other.toCome].flatMap((number, index) =>
    supposed(state, gaps[index], number, index < own.toCome.length ? player : rivalOf(player)),
  );
  const values = { letter: letterOf(plan, circle), later: gaps.length, ...sumsAt(hole) };
  return {
    moves: [],
    caption: phrase('hole-caption', values),
    marks: [...beads(state, circle), ...marked(state, plan, circle, 'yours'), ...toCome],
  };
}

/** What the last move does for a plan: it keeps a number from some holes, or a bigger one from all. */
function deedOf(state: BlackHole, plan: Plan): Phrase {
  const { pyramid, turns, turnsTaken } = state;
  const holes = plan.holes.map(({ circle }) => circle);
  const holesBeside = (circle: number): number[] =>
    holes.filter((hole) => pyramid.neighbors[circle].includes(hole));
  const touched = holesBeside(pyramid.circles.findIndex((at) => turns.get(at) === turnsTaken));
  const spared = holes.filter((hole) => !touched.includes(hole));
  const couldHide = state
    .emptyCircles()
    .some((circle) => !holes.includes(circle) && holesBeside(circle).length === 0);
  const isEarly = couldHide || spared.length === 0;
  return phrase('counts-at', {
    number: state.numberOn(turnsTaken),
    aim: touched.length === 0 ? 'hide' : isEarly ? 'early' : 'spare',
    touched: touched.map((hole) => letterOf(plan, hole)),
    spared: spared.map((hole) => letterOf(plan, hole)),
  });
}

function sightOf(state: BlackHole, player: Player, plan: Plan): Sight {
  const { holes, kept } = plan;
  const { pyramid } = state;
  const circles = holes.map(({ circle }) => circle);
  const lettersOf = (some: readonly number[], side?: Side): string[] =>
    some.map((circle) => letterOf(plan, circle, side));
  const told = (name: string, side: Side): Phrase =>
    holes
      .map((hole) => phrase(name, { letter: letterOf(plan, hole.circle, side), ...sumsAt(hole) }))
      .reduce((before, next) => phrase('more-sums', { before, next }));
  return {
    values: {
      letters: lettersOf(circles),
      theirLetters: lettersOf(circles, 'theirs'),
      places: circles.map((circle) => pyramid.name(circle)),
      kept: lettersOf(kept),
      theirKept: lettersOf(kept, 'theirs'),
      keptPlaces: kept.map((circle) => pyramid.name(circle)),
      count: holes.length,
      turns: holes.length - 1,
      others: state.emptyCircles().length - holes.length,
      later: circles.flatMap((circle) => emptyAround(state, circle)).length,
      deed: deedOf(state, plan),
      toCome: phrase('still-to-write', {
        yours: numbersLeft(state, player),
        theirs: numbersLeft(state, rivalOf(player)),
      }),
      sums: told('good-sums', 'yours'),
      losses: told('bad-sums', 'theirs'),
    },
    marks: (winner) => circles.flatMap((circle) => marked(state, plan, circle, winner)),
    sequel: () => holes.map((hole) => atWorst(state, player, plan, hole)),
  };
}

const levelOf = ({ holes }: Plan): Level => (holes.length > 2 ? 'hard' : 'medium');

/** A plan is told once the player has moved. */
const canPlan = (state: BlackHole, player: Player): boolean =>
  state.players === 2 &&
  !state.isOver() &&
  state.turnsTaken > 0 &&
  state.toMove !== player &&
  state.turns.count - state.turnsTaken <= MOST_EMPTY;

const lowerSum: Ending<BlackHole> = {
  name: 'lower-sum',
  level: 'easy',
  see: (state, player) =>
    state.players === 2 && winnerOf(state) === player
      ? { values: sumsAt(holeAt(state, player, state.hole())) }
      : undefined,
};

const lastTwo: Ending<BlackHole> = {
  name: 'last-two',
  level: 'easy',
  see(state, player) {
    if (!canPlan(state, player) || state.emptyCircles().length > 2) return undefined;
    const plan = planKeeping(state, player, []);
    if (!plan) return undefined;
    return {
      values: sightOf(state, player, plan).values,
      marks: (winner) =>
        plan.holes.flatMap(({ circle }) => [
          ...beads(state, circle),
          ...marked(state, plan, circle, winner),
        ]),
    };
  },
};

const spareHole: Ending<BlackHole> = {
  name: 'spare-hole',
  level: 'medium',
  see(state, player) {
    const plan = canPlan(state, player) ? planKeeping(state, player, []) : undefined;
    return plan && { ...sightOf(state, player, plan), level: levelOf(plan) };
  },
};

/** Some hole is good only because the rival will have to write beside it. */
const keepOut: Ending<BlackHole> = {
  name: 'keep-out',
  level: 'medium',
  see(state, player) {
    if (!canPlan(state, player)) return undefined;
    for (const kept of waysToKeep(state, player)) {
      const plan = planKeeping(state, player, kept);
      if (!plan) continue;
      return { ...sightOf(state, player, plan), level: levelOf(plan), ideas: [spareHole.name] };
    }
    return undefined;
  },
};

export const endings: readonly Ending<BlackHole>[] = [lowerSum, lastTwo, spareHole, keepOut];

/** Of the last three circles, one whose sums are final and do not win. */
const badHole: Tactic<BlackHole> = {
  name: 'bad-hole',
  level: 'easy',
  leadsTo: [lastTwo.name],
  see(state, circle) {
    const isLastChoice = state.players === 2 && state.emptyCircles().length === 3;
    if (!isLastChoice || emptyAround(state, circle).length > 0) return undefined;
    const hole = holeAt(state, state.toMove, circle);
    if (leadOf(hole) > 0) return undefined;
    return { values: { ...sumsAt(hole), result: leadOf(hole) === 0 ? 'tie' : 'loss' } };
  },
};

export const tactics: readonly Tactic<BlackHole>[] = [badHole];
