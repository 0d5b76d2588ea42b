import { pairs } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { FINE } from '../../boards/ink.ts';
import { legalMoves, winnerOf } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import type { Shape } from '../../scene/scene.ts';
import { circle, rectangle } from '../../scene/shapes.ts';
import type { Aside, Ending, Side, Sight, Tactic } from '../ideas.ts';
import { countOff, stars } from '../kit/annotations.ts';
import { reachOf } from './drawing.ts';
import { cellOf, drip, gainOf, isSplat, splat, type Splatter } from './rules.ts';

// The game is a race for turns. Each ending has the rival to move, so a level race is won.

/** The most dots that the loser may have, for a count to be easy, or to be made at all. */
const MOST_COUNTED = { easy: 3, atAll: 7 };

export const dotsOf = (state: Splatter, player: Player): number[] =>
  state.grid.cells.filter((cell) => state.owners[cell] === player && state.hasDot(cell));

/** The dots of the other color that touch a dot. */
const attackers = (state: Splatter, cell: number): number[] =>
  state.targets(splat(cell)).filter((at) => state.owners[at] !== state.owners[cell]);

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
  const mine = dotsOf(state, player);
  const safe = mine.filter((cell) => state.hits(splat(cell), rival) === 0);
  return { theirs: dotsOf(state, rival), safe, exposed: mine.filter((at) => !safe.includes(at)) };
}

/** A mark stands in for a dot, so it has the dot's own color, whoever is winning. */
const colorOf = (state: Splatter, cell: number): Side =>
  state.owners[cell] === 1 ? 'yours' : 'theirs';

const numberedDots = (state: Splatter, cells: readonly number[]): Shape[] =>
  countOff(
    cells.map((cell) => state.grid.point(cell)),
    colorOf(state, cells[0]),
  );

const starredDots = (state: Splatter, cells: readonly number[]): Shape[] =>
  cells.flatMap((cell) => {
    const at = state.grid.point(cell);
    return [circle(at, 0.3, { fill: 'white' }), ...stars([at], colorOf(state, cell), 0.42)];
  });

function counted(
  state: Splatter,
  { safe, theirs }: Omit<Race, 'exposed'>,
  starred: readonly number[] = [],
): Required<Pick<Sight, 'values' | 'marks'>> {
  return {
    values: { safe: safe.length, theirs: theirs.length, turns: safe.length + 1 },
    marks: () => [
      ...numberedDots(state, safe),
      ...numberedDots(state, theirs),
      ...starredDots(state, starred),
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

function threatAside(state: Splatter, threat: Threat, index: number): Aside {
  const { move } = threat;
  const { values, marks } = counted(state, threat, [cellOf(move)]);
  const box = rectangle(reachOf(state, move, 0.42), { stroke: { ...FINE, width: 1.8 } }, 0.2);
  return {
    moves: [],
    caption: phrase('star-caption', { ...values, index, splat: isSplat(move) ? 'yes' : 'no' }),
    marks: [...(isSplat(move) ? [box] : []), ...marks('yours')],
  };
}

const twoWays: Ending<Splatter> = {
  name: 'two-ways',
  level: 'hard',
  see(state, player) {
    const race = raceOf(state, player);
    const threats = pairs(race ? threatsIn(state, race) : []).find(([one, other]) =>
      areApart(one.stoppers, other.stoppers),
    );
    if (!race || !threats) return undefined;
    const cells = threats.map(({ move }) => cellOf(move));
    return {
      values: {},
      level: race.theirs.length > 2 ? 'hard' : 'medium',
      ideas: [outlast.name],
      marks: () => starredDots(state, cells),
      sequel: () => threats.map((threat, index) => threatAside(state, threat, index)),
    };
  },
};

export const endings: readonly Ending<Splatter>[] = [wipeOut, outlast, notBoth, backfire, twoWays];

export const tactics: readonly Tactic<Splatter>[] = [
  {
    name: 'best-trade',
    level: 'easy',
    leadsTo: endings.filter((each) => each !== wipeOut).map(({ name }) => name),
    see(state, move) {
      const gain = gainOf(state, move);
      if (gain <= 0 || legalMoves(state).some((other) => gainOf(state, other) > gain))
        return undefined;
      const [spent, taken] = [state.toMove, rivalOf(state.toMove)].map((of) =>
        state.hits(move, of),
      );
      return { values: { taken, spent } };
    },
  },
  {
    name: 'use-it',
    level: 'easy',
    see: (state, move) =>
      !isSplat(move) && attackers(state, cellOf(move)).length > 0 ? { values: {} } : undefined,
  },
];
