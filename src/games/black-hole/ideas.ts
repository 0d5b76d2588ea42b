import { sortBy } from '../../base/lists.ts';
import { phrase, type Phrase } from '../../base/phrase.ts';
import { winnerOf } from '../../engine/play.ts';
import { rivalOf, type Player } from '../../engine/state.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Aside, Ending, Side, Sight } from '../ideas.ts';
import { stars, tag } from '../kit/annotations.ts';
import {
  emptyAround,
  holeAt,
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

/** These name no column, and no player. */
const LETTERS = ['P', 'Q', 'R', 'S'];

const letterOf = ({ holes }: Plan, circle: number): string =>
  LETTERS[holes.findIndex((hole) => hole.circle === circle)];

/** Such as "2+5+(7)=14", where the 7 is still to come. */
function writtenOut(terms: Terms): string {
  const parts = [...terms.written, ...terms.toCome.map((number) => `(${number})`)];
  return parts.length > 1 ? `${parts.join('+')}=${totalOf(terms)}` : `${parts.at(0) ?? 0}`;
}

const sumsAt = ({ own, other }: Hole): { own: string; other: string } => ({
  own: writtenOut(own),
  other: writtenOut(other),
});

/** Your holes have letters, for the captions to name. The rival's have stars. */
function marked(state: BlackHole, plan: Plan, circle: number, side: Side): Shape[] {
  const at = underName(state, circle);
  return side === 'yours' ? tag(letterOf(plan, circle), at, side) : stars([at], side, 0.3);
}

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

function sightOf(state: BlackHole, player: Player, plan: Plan): Sight {
  const { holes, kept } = plan;
  const told = (name: string, joiner: string): Phrase =>
    holes
      .map((hole) => phrase(name, { letter: letterOf(plan, hole.circle), ...sumsAt(hole) }))
      .reduce((before, next) => phrase(joiner, { before, next }));
  const [keep = '', alsoKeep = 'none'] = kept.map((circle) => letterOf(plan, circle));
  return {
    values: {
      letters: holes.map(({ circle }) => letterOf(plan, circle)),
      keep,
      alsoKeep,
      count: holes.length,
      turns: holes.length - 1,
      others: state.emptyCircles().length - holes.length,
      later: holes.flatMap(({ circle }) => emptyAround(state, circle)).length,
      sums: told('good-sums', 'more-sums'),
      losses: told('bad-sums', 'or'),
    },
    marks: (winner) => holes.flatMap(({ circle }) => marked(state, plan, circle, winner)),
    sequel: () => holes.map((hole) => atWorst(state, player, plan, hole)),
  };
}

/** A plan is told once the player has moved. */
const canPlan = (state: BlackHole, player: Player): boolean =>
  state.players === 2 &&
  !state.isOver() &&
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

export const spareHole: Ending<BlackHole> = {
  name: 'spare-hole',
  level: 'easy',
  see(state, player) {
    const plan = canPlan(state, player) ? planKeeping(state, player, []) : undefined;
    if (!plan) return undefined;
    const isPlain = plan.holes.length === 2 && plan.holes.some(({ own }) => !own.toCome.length);
    return { ...sightOf(state, player, plan), level: isPlain ? 'easy' : 'medium' };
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
      const level = plan.holes.length > 2 ? 'hard' : 'medium';
      return { ...sightOf(state, player, plan), level, ideas: [spareHole.name] };
    }
    return undefined;
  },
};

export const endings: readonly Ending<BlackHole>[] = [lowerSum, lastTwo, spareHole, keepOut];
