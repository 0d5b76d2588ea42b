import { sum } from '../../base/lists.ts';
import { phrase, type Values } from '../../base/phrase.ts';
import { MARK } from '../../boards/ink.ts';
import { after, legalMoves, losesAtOnce } from '../../engine/play.ts';
import type { Move, Player } from '../../engine/state.ts';
import { add, mix, type Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { arrow, line } from '../../scene/shapes.ts';
import type { Aside, Ending, Sight, Tactic } from '../ideas.ts';
import { stars, tag } from '../kit/annotations.ts';
import { gameOver } from '../kit/endings.ts';
import {
  choiceAt,
  dotsInReach,
  dotsWalledOff,
  goOneByOne,
  piecesLeftAt,
  roomsOf,
} from './reach.ts';
import type { HoldTheLine } from './rules.ts';

/** With more dots than these, a reader cannot check an ending by eye. */
const MOST_DOTS = { fork: 4, steps: 5, rooms: 8 };

const FEW_WAYS = 2;

const LETTERS = 'AB';

const CROSS = 0.17;

const places = ({ grid }: HoldTheLine, dots: readonly number[]): Point[] =>
  dots.map((dot) => grid.point(dot));

/** A cross on each dot that is out of reach for good. */
const crosses = (state: HoldTheLine): Shape[] =>
  places(state, dotsWalledOff(state)).flatMap((at) =>
    [-CROSS, CROSS].map((lean) => line([add(at, [lean, -CROSS]), add(at, [-lean, CROSS])], MARK)),
  );

const lettered = (state: HoldTheLine, rooms: readonly number[][]): Shape[] =>
  rooms.flatMap((room, index) =>
    places(state, room).flatMap((at) => tag(LETTERS[index], at, 'theirs')),
  );

/** The end that a piece starts from, which is where a hint points. */
const startOf = ({ grid, segments }: HoldTheLine, piece: Move): string =>
  grid.name(segments.from(piece));

/** An ending's sight, after the latest piece, with the dots that do not count crossed out. */
const sighted = (state: HoldTheLine, values: Values, marks: () => Shape[]): Sight => ({
  values: {
    ...values,
    walled: dotsWalledOff(state).length,
    start: startOf(state, state.stretches.at(state.stretches.length - 1)),
  },
  marks: () => [...crosses(state), ...marks()],
});

function pointer({ segments }: HoldTheLine, piece: Move): Shape[] {
  const [from, to] = segments.ends(piece);
  return arrow(mix(from, to, 0.12), to, { width: 1.2 }, 0.3);
}

/** The dots in reach of the loser, who is to move. */
const facing = (state: HoldTheLine, player: Player): number[] =>
  state.toMove === player ? [] : dotsInReach(state);

const lastDot: Ending<HoldTheLine> = {
  name: 'last-dot',
  level: 'easy',
  see(state, player) {
    const left = facing(state, player);
    if (left.length !== 1) return undefined;
    return sighted(state, {}, () => stars(places(state, left), 'theirs'));
  },
};

const fork: Ending<HoldTheLine> = {
  name: 'fork',
  level: 'easy',
  see(state, player) {
    const { length } = facing(state, player);
    if (length < 2 || length > MOST_DOTS.fork) return undefined;
    const pieces = legalMoves(state);
    if (!pieces.every((piece) => losesAtOnce(state, piece))) return undefined;
    return sighted(state, { count: pieces.length }, () =>
      pieces.flatMap((piece) => pointer(state, piece)),
    );
  },
};

const oneByOne: Ending<HoldTheLine> = {
  name: 'one-by-one',
  level: 'medium',
  see(state, player) {
    const left = facing(state, player);
    const count = left.length;
    if (count % 2 === 0 || count < 3 || count > MOST_DOTS.steps || !goOneByOne(state, count))
      return undefined;
    return sighted(state, { count }, () => stars(places(state, left), 'theirs'));
  },
};

/** The dots of each end, if the two have none in common and they are few. */
function roomsFacing(state: HoldTheLine, player: Player): number[][] | undefined {
  const { length } = facing(state, player);
  return length >= 4 && length <= MOST_DOTS.rooms ? roomsOf(state) : undefined;
}

/** Each end takes its dots one at a time, or is stuck after any piece. In all, the pieces are odd. */
const addUp: Ending<HoldTheLine> = {
  name: 'add-up',
  level: 'hard',
  see(state, player) {
    const rooms = roomsFacing(state, player);
    if (!rooms) return undefined;
    const pieces = state.endDots().map((end) => piecesLeftAt(state, end) ?? 0);
    const isPlain = pieces.every((count, end) => count === 1 || count === rooms[end].length);
    const count = sum(pieces);
    if (!isPlain || count % 2 === 0) return undefined;
    const [one, other] = rooms.map(({ length }, end) =>
      phrase('end-lasts', { letter: LETTERS[end], dots: length, pieces: pieces[end] }),
    );
    const values = { one, other, atA: pieces[0], atB: pieces[1], count };
    const sight = sighted(state, values, () => lettered(state, rooms));
    return { ...sight, level: rooms.flat().length > 4 ? 'hard' : 'medium', ideas: ['part-ends'] };
  },
};

/** Each end lasts one piece or two. The winner picks the opposite of the loser, which makes three. */
const opposite: Ending<HoldTheLine> = {
  name: 'opposite',
  level: 'medium',
  see(state, player) {
    const rooms = roomsFacing(state, player);
    if (!rooms) return undefined;
    const choices = state.endDots().flatMap((end) => choiceAt(state, end) ?? []);
    if (choices.length < 2) return undefined;
    // Between them the two pictures show both sorts of piece at both ends.
    const [atA, atB] = choices;
    const shown = (moves: Move[], caption: string): Aside => ({
      moves,
      caption: phrase(caption),
      marks: after(state, moves, () => stars(places(state, dotsInReach(state)), 'theirs')),
      isInstead: true,
    });
    return {
      ...sighted(state, {}, () => lettered(state, rooms)),
      level: rooms.flat().length > 4 ? 'hard' : 'medium',
      ideas: ['part-ends'],
      sequel: () => [
        shown([atA.closing, atB.leavingOne], 'opposite-leave-caption'),
        shown([atA.leavingOne, atB.closing], 'opposite-close-caption'),
      ],
    };
  },
};

export const endings: readonly Ending<HoldTheLine>[] = [
  gameOver,
  lastDot,
  fork,
  addUp,
  oneByOne,
  opposite,
];

/** Holds if `measure` grows with the piece, and the game goes on. */
function raises(state: HoldTheLine, piece: Move, measure: () => number): Sight | undefined {
  if (!state.hasBegun || losesAtOnce(state, piece)) return undefined;
  const count = after(state, [piece], measure) - measure();
  if (count <= 0) return undefined;
  return {
    values: { count, start: startOf(state, piece) },
    marks: () => after(state, [piece], () => crosses(state)),
  };
}

export const tactics: readonly Tactic<HoldTheLine>[] = [
  {
    name: 'wall-off',
    level: 'easy',
    see: (state, piece) => raises(state, piece, () => dotsWalledOff(state).length),
  },
  {
    name: 'shut-end',
    level: 'easy',
    see(state, piece) {
      // With one dot left, it makes no difference which end can reach it.
      if (after(state, [piece], () => dotsInReach(state).length) < 2) return undefined;
      return raises(
        state,
        piece,
        () => state.endDots().filter((end) => !state.canGrow(end)).length,
      );
    },
  },
  {
    name: 'part-ends',
    level: 'easy',
    see: (state, piece) => raises(state, piece, () => (roomsOf(state) ? 1 : 0)),
  },
  {
    name: 'narrow',
    level: 'easy',
    see(state, piece) {
      const ways = after(state, [piece], () =>
        legalMoves(state).filter((reply) => !losesAtOnce(state, reply)),
      );
      if (ways.length === 0 || ways.length > FEW_WAYS) return undefined;
      return {
        values: { count: ways.length, start: startOf(state, piece) },
        marks: () => ways.flatMap((way) => pointer(state, way)),
      };
    },
  },
];
