import { phrase, type Phrase, type Values } from '../../base/phrase.ts';
import type { Move, Player } from '../../engine/state.ts';
import type { Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Aside, Ending, Side, Sight } from '../ideas.ts';
import { stars, tag } from '../kit/annotations.ts';
import { regionOf } from '../kit/region-view.ts';
import {
  choiceIn,
  farEndsOf,
  holdsAtMost,
  hubOf,
  patchesOf,
  scrapsOf,
  type Patch,
} from './patches.ts';
import { sectionsOf, type Bridges } from './rules.ts';

/** With more sections left than this, it takes a search to find where to cut the land. */
const MOST_AT_A_GLANCE = 8;

const letter = (index: number): string => String.fromCodePoint(65 + index);

const centers = ({ board }: Bridges, sections: Patch): Point[] =>
  sections.map((section) => regionOf(board, section).center);

const without = (patch: Patch, used: Patch): Patch => patch.filter((at) => !used.includes(at));

/** Each patch's letter, on all of its sections. */
const lettered = (state: Bridges, patches: readonly Patch[]): Shape[] =>
  patches.flatMap((patch, index) =>
    centers(state, patch).flatMap((at) => tag(letter(index), at, 'theirs')),
  );

/** Picks a bridge of yours out from the rest, with the numbers by which a key names it. */
const numbered = ({ board }: Bridges, bridge: Move): Shape[] =>
  sectionsOf(bridge).flatMap((at) => tag(at + 1, regionOf(board, at).center, 'yours'));

/** An ending's sight, after the winner's bridge. A hint gives one end of that. */
function sighted(state: Bridges, values: Values, marks: () => Shape[]): Sight {
  const start = state.built.slice(-1).map((bridge) => sectionsOf(bridge)[0] + 1);
  const yours = (winner: Side): Move[] =>
    winner === 'yours' ? state.built.slice(-1) : state.built.slice(-2, -1);
  return {
    values: { ...values, start, scraps: scrapsOf(state).length },
    marks: (winner) => [...yours(winner).flatMap((bridge) => numbered(state, bridge)), ...marks()],
  };
}

function sizesOf(patches: readonly Patch[]): Phrase {
  const sizes = patches.map(({ length }) => `${length}`);
  const letters = patches.map((_, index) => letter(index));
  return new Set(sizes).size === 1
    ? phrase('same-size', { letters, size: sizes[0] })
    : phrase('sizes', { letters, sizes });
}

/** The patches that face the loser, who is to move. A small one holds exactly one bridge. */
function facing(state: Bridges, player: Player): { small: Patch[]; big: Patch[] } {
  const patches = state.toMove === player ? [] : patchesOf(state);
  return {
    small: patches.filter((patch) => holdsAtMost(patch, 1)),
    big: patches.filter((patch) => !holdsAtMost(patch, 1)),
  };
}

const scraps: Ending<Bridges> = {
  name: 'scraps',
  level: 'easy',
  see(state, player) {
    if (state.toMove === player || !state.isOver()) return undefined;
    return sighted(state, {}, () => stars(centers(state, scrapsOf(state)), 'theirs'));
  },
};

const pairOff: Ending<Bridges> = {
  name: 'pair-off',
  level: 'easy',
  see(state, player) {
    const { small, big } = facing(state, player);
    if (big.length > 0 || small.length === 0 || small.length % 2 === 1) return undefined;
    return {
      ...sighted(state, { count: small.length, sizes: sizesOf(small) }, () =>
        lettered(state, small),
      ),
      level: small.flat().length > MOST_AT_A_GLANCE ? 'medium' : 'easy',
    };
  },
};

/** A big patch in which every bridge needs the same section counts as a small one. */
const hub: Ending<Bridges> = {
  name: 'hub',
  level: 'medium',
  see(state, player) {
    const { small, big } = facing(state, player);
    if (big.length !== 1 || small.length % 2 === 0) return undefined;
    const section = hubOf(state, big[0]);
    if (section === undefined) return undefined;
    const sight = sighted(state, { count: small.length + 1 }, () => [
      ...lettered(state, [without(big[0], [section]), ...small]),
      ...stars(centers(state, [section]), 'theirs'),
    ]);
    return { ...sight, level: small.length > 1 ? 'hard' : 'medium', ideas: ['pair-off'] };
  },
};

/** A patch that holds exactly two bridges, whoever builds the first. */
const farEnds: Ending<Bridges> = {
  name: 'far-ends',
  level: 'medium',
  see(state, player) {
    const { small, big } = facing(state, player);
    const ends = big.length === 1 && small.length % 2 === 0 && farEndsOf(state, big[0]);
    if (!ends) return undefined;
    const values = { count: small.length + 2, small: small.length };
    const sight = sighted(state, values, () => lettered(state, [...ends, ...small]));
    return small.length === 0 ? sight : { ...sight, level: 'hard', ideas: ['pair-off'] };
  },
};

/** Two patches that each hold one bridge or two: whichever the loser picks, the winner matches. */
const copy: Ending<Bridges> = {
  name: 'copy',
  level: 'hard',
  see(state, player) {
    const { small, big } = facing(state, player);
    if (big.length !== 2 || small.length > 0) return undefined;
    const choices = big.flatMap((patch) => choiceIn(state, patch) ?? []);
    if (choices.length < 2) return undefined;
    const shown = (moves: Move[], caption: string): Aside => ({
      moves,
      caption: phrase(caption),
      marks: [
        ...numbered(state, moves[1]),
        ...lettered(
          state,
          big.map((patch, index) => without(patch, sectionsOf(moves[index]))),
        ),
      ],
      isInstead: true,
    });
    return {
      ...sighted(state, { sizes: sizesOf(big) }, () => lettered(state, big)),
      ideas: ['pair-off'],
      sequel: () => [
        shown(
          choices.map(({ closing }) => closing),
          'copy-closing-caption',
        ),
        shown(
          choices.map(({ leavingRoom }) => leavingRoom),
          'copy-room-caption',
        ),
      ],
    };
  },
};

export const endings: readonly Ending<Bridges>[] = [scraps, pairOff, hub, farEnds, copy];
