import { phrase } from '../../base/phrase.ts';
import type { Player } from '../../engine/state.ts';
import type { Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Aside, Ending } from '../ideas.ts';
import { stars, tag } from '../kit/annotations.ts';
import { regionOf } from '../kit/region-view.ts';
import { view } from './drawing.ts';
import {
  choiceIn,
  farEndsOf,
  holdsAtMost,
  hubOf,
  patchesOf,
  roomLeft,
  scrapsOf,
  type Choice,
  type Patch,
} from './patches.ts';
import { sectionsOf, type Bridges } from './rules.ts';

/** With more sections left than this, it takes a search to find where to cut the land. */
const MOST_AT_A_GLANCE = 8;

const letter = (index: number): string => String.fromCodePoint(65 + index);

const centers = ({ board }: Bridges, sections: Patch): Point[] =>
  sections.map((section) => regionOf(board, section).center);

/** Each patch's letter, on all of its sections. */
const lettered = (state: Bridges, patches: readonly Patch[]): Shape[] =>
  patches.flatMap((patch, index) =>
    centers(state, patch).flatMap((at) => tag(letter(index), at, 'theirs')),
  );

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
    const left = scrapsOf(state);
    return { values: { count: left.length }, marks: () => stars(centers(state, left), 'theirs') };
  },
};

const pairOff: Ending<Bridges> = {
  name: 'pair-off',
  level: 'easy',
  see(state, player) {
    const { small, big } = facing(state, player);
    if (big.length > 0 || small.length === 0 || small.length % 2 === 1) return undefined;
    return {
      values: { count: small.length, sizes: small.map(({ length }) => `${length}`) },
      level: small.flat().length > MOST_AT_A_GLANCE ? 'medium' : 'easy',
      marks: () => lettered(state, small),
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
    return {
      values: { count: small.length + 1 },
      level: small.length > 1 ? 'hard' : 'medium',
      ideas: ['pair-off'],
      marks: () => [
        ...lettered(state, [big[0].filter((at) => at !== section), ...small]),
        ...stars(centers(state, [section]), 'yours'),
      ],
    };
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
    const marks = (): Shape[] => lettered(state, ends);
    if (small.length === 0) return { values: { count: 2 }, marks };
    const values = { count: small.length + 2, small: small.length };
    return {
      values,
      level: 'hard',
      ideas: ['pair-off'],
      marks,
      sequel: () => [
        {
          moves: [],
          caption: phrase('far-ends-caption', values),
          marks: lettered(state, [[], [], ...small]),
        },
      ],
    };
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
    const shown = (sort: keyof Choice, caption: string): Aside => ({
      moves: [],
      caption: phrase(caption),
      marks: choices.flatMap(({ [sort]: bridge }, index) => [
        ...centers(state, sectionsOf(bridge)).flatMap((at) => tag(letter(index), at, 'yours')),
        ...view.trace(state, bridge).focus,
        ...stars(centers(state, roomLeft(state, big[index], sectionsOf(bridge))), 'theirs'),
      ]),
    });
    return {
      values: { sizes: big.map(({ length }) => `${length}`) },
      ideas: ['pair-off'],
      marks: () => lettered(state, big),
      sequel: () => [
        shown('closing', 'copy-closing-caption'),
        shown('leavingRoom', 'copy-room-caption'),
      ],
    };
  },
};

export const endings: readonly Ending<Bridges>[] = [scraps, pairOff, hub, farEnds, copy];
