import { maxBy, pairs } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { after, legalMoves, winnerOf } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import type { Shape } from '../../scene/scene.ts';
import type { Aside, Ending, Side, Sight } from '../ideas.ts';
import { countOff, tag } from '../kit/annotations.ts';
import { cellOf, drip, isSplat, splat, type Splatter } from './rules.ts';

// The game is a race for turns. Each ending has the rival to move, so a level race is won.

/** The most dots that the loser may have, for a count to be easy, or to be made at all. */
const MOST_COUNTED = { easy: 3, atAll: 7 };

export const dotsOf = (state: Splatter, player: Player): number[] =>
  state.grid.cells.filter((cell) => state.owners[cell] === player && state.hasDot(cell));

/** The dots of the other color that touch a dot. */
export const attackers = (state: Splatter, cell: number): number[] =>
  state.targets(splat(cell)).filter((at) => state.owners[at] !== state.owners[cell]);

/** The dots that touch none of the other color. */
export const safeDots = (state: Splatter, player: Player): number[] =>
  dotsOf(state, player).filter((cell) => state.hits(splat(cell), rivalOf(player)) === 0);

interface Race {
  readonly theirs: readonly number[];
  /** My dots that touch none of the rival's, and those that do. */
  readonly safe: readonly number[];
  readonly exposed: readonly number[];
}

function raceOf(state: Splatter, player: Player): Race | undefined {
  const rival = rivalOf(player);
  if (state.toMove !== rival || state.isOver()) return undefined;
  if (state.dotsLeft[rival] > MOST_COUNTED.atAll) return undefined;
  const safe = safeDots(state, player);
  const exposed = dotsOf(state, player).filter((cell) => !safe.includes(cell));
  return { theirs: dotsOf(state, rival), safe, exposed };
}

/** A mark stands in for a dot, so it has the dot's own color, whoever is winning. */
const colorOf = (state: Splatter, cell: number): Side =>
  state.owners[cell] === 1 ? 'yours' : 'theirs';

const numberedDots = (state: Splatter, cells: readonly number[]): Shape[] =>
  countOff(
    cells.map((cell) => state.grid.point(cell)),
    colorOf(state, cells[0]),
  );

const LETTERS = 'AB';

const letteredDots = (state: Splatter, cells: readonly number[]): Shape[] =>
  cells.flatMap((cell, index) => tag(LETTERS[index], state.grid.point(cell), colorOf(state, cell)));

const namesOf = ({ grid }: Splatter, cells: readonly number[]): string[] =>
  cells.map((cell) => grid.name(cell));

function counted(state: Splatter, { safe, theirs }: Race, lettered: readonly number[] = []): Sight {
  const counts = { safe: safe.length, theirs: theirs.length, turns: safe.length + 1 };
  return {
    values: { ...counts, kept: namesOf(state, lettered), keeps: lettered.length },
    marks: () => [
      ...numberedDots(state, safe),
      ...numberedDots(state, theirs),
      ...letteredDots(state, lettered),
    ],
  };
}

const wipeOut: Ending<Splatter> = {
  name: 'wipe-out',
  level: 'easy',
  isPlain: true,
  see: (state, player) =>
    winnerOf(state) === player ? { values: { left: state.dotsLeft[player] } } : undefined,
};

const outlast: Ending<Splatter> = {
  name: 'outlast',
  level: 'easy',
  isCheck: true,
  see(state, player) {
    const race = raceOf(state, player);
    if (!race || race.safe.length < race.theirs.length) return undefined;
    const level = race.theirs.length > MOST_COUNTED.easy ? 'medium' : 'easy';
    return { ...counted(state, race), level };
  },
};

/** The race, where the winner needs one turn more than the safe dots give. */
function oneShort(state: Splatter, player: Player): Race | undefined {
  const race = raceOf(state, player);
  return race && race.safe.length + 1 === race.theirs.length ? race : undefined;
}

const areApart = (one: readonly number[], other: readonly number[]): boolean =>
  one.every((cell) => !other.includes(cell));

/** No one splat hits both of two dots, so one of them is there to drip. */
const notBoth: Ending<Splatter> = {
  name: 'not-both',
  level: 'medium',
  isCheck: true,
  see(state, player) {
    const race = oneShort(state, player);
    const two = pairs(race?.exposed ?? []).find(([one, other]) =>
      areApart(attackers(state, one), attackers(state, other)),
    );
    return race && two && counted(state, race, two);
  },
};

/** Every splat that hits a dot takes a second dot of the rival's, and so costs the rival a turn. */
const backfire: Ending<Splatter> = {
  name: 'backfire',
  level: 'medium',
  isCheck: true,
  see(state, player) {
    const race = oneShort(state, player);
    const guarded = race?.exposed.find((cell) =>
      attackers(state, cell).every((at) => state.hits(splat(at), rivalOf(player)) > 1),
    );
    return race && guarded !== undefined ? counted(state, race, [guarded]) : undefined;
  },
};

/** A move that wins the race, unless the rival first plays one of the dots that touch it. */
interface Threat extends Omit<Race, 'exposed'> {
  readonly move: Move;
  readonly stoppers: readonly number[];
}

function threatsIn(state: Splatter, race: Race): Threat[] {
  return race.exposed
    .flatMap((cell) => [drip(cell), splat(cell)])
    .map((move) => {
      const gone = state.targets(move);
      const isLeft = (cell: number): boolean => !gone.includes(cell);
      const safe = [...race.safe, ...race.exposed].filter(
        (cell) => isLeft(cell) && !attackers(state, cell).some(isLeft),
      );
      const stoppers = attackers(state, cellOf(move));
      return { move, stoppers, safe, theirs: race.theirs.filter(isLeft) };
    })
    .filter(({ safe, theirs }) => safe.length + 1 >= theirs.length);
}

/** The rival's most stubborn reply, and a threat carried out: the second if it stops the first. */
function threatAside(state: Splatter, threats: readonly Threat[], index: number): Aside {
  const { move, safe } = threats[index];
  const [rival, you] = [state.toMove, rivalOf(state.toMove)];
  const callsForIt = (reply: Move): boolean =>
    index === (threats[0].stoppers.includes(cellOf(reply)) ? 1 : 0) &&
    after(state, [reply], () => legalMoves(state).includes(move));
  const harmDone = (reply: Move): number =>
    after(
      state,
      [reply, move],
      () => state.grid.count * state.dotsLeft[rival] - state.dotsLeft[you],
    );
  const reply = maxBy(legalMoves(state).filter(callsForIt), harmDone);
  return after(state, [reply, move], () => {
    const theirs = dotsOf(state, rival);
    const counts = { safe: safe.length, theirs: theirs.length, left: state.dotsLeft[you] };
    const values = { ...counts, letter: LETTERS[index], splat: isSplat(move) ? 'yes' : 'no' };
    const cell = cellOf(move);
    const marks = [
      ...tag(LETTERS[index], state.grid.point(cell), colorOf(state, cell)),
      ...(state.isOver() ? [] : [safe, theirs]).flatMap((cells) => numberedDots(state, cells)),
    ];
    return {
      moves: [reply, move],
      caption: phrase('threat-caption', values),
      marks,
      isInstead: true,
    };
  });
}

export const twoWays: Ending<Splatter> = {
  name: 'two-ways',
  level: 'medium',
  isCheck: true,
  see(state, player) {
    const race = raceOf(state, player);
    const threats = pairs(race ? threatsIn(state, race) : []).find(([one, other]) =>
      areApart(one.stoppers, other.stoppers),
    );
    if (!threats) return undefined;
    const cells = threats.map(({ move }) => cellOf(move));
    return {
      values: { kept: namesOf(state, cells), keeps: cells.length },
      ideas: [outlast.name],
      marks: () => letteredDots(state, cells),
      sequel: () => threats.map((_, index) => threatAside(state, threats, index)),
    };
  },
};

export const RACES = [outlast, notBoth, backfire, twoWays];

export const endings: readonly Ending<Splatter>[] = [wipeOut, ...RACES];
