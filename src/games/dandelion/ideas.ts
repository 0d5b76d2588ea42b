import { maxBy, minBy } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { after } from '../../engine/play.ts';
import type { Player } from '../../engine/state.ts';
import type { Aside, Ending, Sight, Tactic } from '../ideas.ts';
import { gameOver } from '../kit/endings.ts';
import { approaches, flights, lettered, LETTERS, ringed, starred } from './key-marks.ts';
import { BARE, DANDELION, hasTwoOrMore, possibleWinds, WIND } from './meadow.ts';
import type { Dandelion } from './rules.ts';
import {
  bareSquares,
  farApart,
  lastShelters,
  sheltersWithout,
  squaresInDoubt,
  type Shelter,
} from './shelter.ts';
import { windName, windNames, windsIn } from './text.ts';

/** With more squares than this to trace two winds to, it is no longer a glance. */
const AT_A_GLANCE = 3;

/** Whether `player` has this role, and has just moved. */
const awaits = (state: Dandelion, player: Player, role: Player): boolean =>
  player === role && state.toMove !== role && !state.isOver();

const over: Ending<Dandelion> = {
  ...gameOver,
  see(state, player) {
    const sight = gameOver.see(state, player);
    if (!sight) return undefined;
    const bare = bareSquares(state);
    return { values: { count: bare.length }, marks: (winner) => starred(state, bare, winner) };
  },
};

/** Two winds reach each empty square, but for `doubts`, which will get flowers. */
function filling(state: Dandelion, doubts: readonly number[]): Sight {
  const sure = bareSquares(state).filter((cell) => !doubts.includes(cell));
  return {
    values: {
      count: doubts.length,
      sure: sure.length,
      flowers: state.flowersLeft,
      winds: windNames(state.windsLeft),
    },
    marks: (winner) => [
      ...sure.flatMap((cell) => flights(state, cell)),
      ...ringed(state, sure),
      ...starred(state, doubts, winner),
    ],
  };
}

export const twoWinds: Ending<Dandelion> = {
  name: 'two-winds',
  level: 'easy',
  see(state, player) {
    if (!awaits(state, player, DANDELION) || squaresInDoubt(state).length > 0) return undefined;
    const level = bareSquares(state).length > AT_A_GLANCE ? 'medium' : 'easy';
    return { ...filling(state, []), level };
  },
};

const flowerEach: Ending<Dandelion> = {
  name: 'flower-each',
  level: 'medium',
  see(state, player) {
    if (!awaits(state, player, DANDELION)) return undefined;
    const doubts = squaresInDoubt(state);
    if (doubts.length === 0 || doubts.length > state.flowersLeft) return undefined;
    const ideas = doubts.length < bareSquares(state).length ? [twoWinds.name] : [];
    return { ...filling(state, doubts), ideas, level: doubts.length > 1 ? 'hard' : 'medium' };
  },
};

/** Without one wind, more squares are out of reach than there are flowers to put in them. */
export const holdBack: Ending<Dandelion> = {
  name: 'hold-back',
  level: 'easy',
  see(state, player) {
    if (!awaits(state, player, WIND)) return undefined;
    const { windsLeft, flowersLeft: flowers } = state;
    for (const skipped of windsIn(windsLeft)) {
      const cells = sheltersWithout(state, skipped)
        .flatMap(({ cell, sources }) => (sources.length === 0 ? [cell] : []))
        .slice(0, flowers + 1);
      if (cells.length <= flowers) continue;
      const winds = windsLeft & ~(1 << skipped);
      const paths = cells.flatMap((cell) => approaches(state, cell, winds));
      return {
        values: {
          wind: windName(skipped),
          winds: windNames(winds),
          count: cells.length,
          flowers,
          paths: paths.length,
        },
        level: flowers > 1 ? 'medium' : 'easy',
        marks: (winner) => [...paths, ...starred(state, cells, winner)],
      };
    }
    return undefined;
  },
};

const sourcesIn = (shelters: readonly Shelter[]): number =>
  shelters.flatMap(({ sources }) => sources).length;

/** The last flower saves the first square, and the last gust misses the second. */
function lastRound(state: Dandelion, [saved, spared]: readonly Shelter[]): Aside {
  return after(state, [saved.cell], () => {
    const wind = maxBy(windsIn(state.windsLeft), (each) =>
      Number(!state.seededBy(each).includes(spared.cell)),
    );
    return {
      moves: [saved.cell, state.gust(wind)],
      caption: phrase('last-round-caption', { wind: windName(wind) }),
      marks: starred(state, [spared.cell], 'yours'),
    };
  });
}

const lastFlower: Ending<Dandelion> = {
  name: 'last-flower',
  level: 'medium',
  see(state, player) {
    if (!awaits(state, player, WIND) || state.flowersLeft !== 1) return undefined;
    const choices = farApart(lastShelters(state), 2);
    if (choices.length === 0) return undefined;
    const shelters = minBy(choices, sourcesIn);
    const [one, other] = windNames(state.windsLeft);
    const [first, second] = shelters.map(({ cell }, index) => {
      const winds = windNames(state.windsLeft & ~state.windsTo(cell));
      return phrase('missed-by', { wind: winds[0], count: winds.length, letter: LETTERS[index] });
    });
    return {
      values: { one, other, first, second, sources: sourcesIn(shelters) },
      marks: (winner) => lettered(state, shelters, winner),
      sequel: () => [lastRound(state, shelters)],
    };
  },
};

/** Without one wind, three squares each need a flower of their own, and only two are left. */
export const oneTooMany: Ending<Dandelion> = {
  name: 'one-too-many',
  level: 'hard',
  see(state, player) {
    const { windsLeft, flowersLeft } = state;
    if (!awaits(state, player, WIND) || flowersLeft !== LETTERS.length - 1) return undefined;
    const choices = windsIn(windsLeft).flatMap((skipped) =>
      farApart(sheltersWithout(state, skipped), LETTERS.length).map((shelters) => ({
        skipped,
        shelters,
      })),
    );
    if (choices.length === 0) return undefined;
    const { skipped, shelters } = minBy(choices, (choice) => sourcesIn(choice.shelters));
    return {
      values: {
        wind: windName(skipped),
        winds: windNames(windsLeft & ~(1 << skipped)),
        sources: sourcesIn(shelters),
      },
      ideas: [holdBack.name],
      marks: (winner) => lettered(state, shelters, winner),
    };
  },
};

export const endings: readonly Ending<Dandelion>[] = [
  over,
  twoWinds,
  flowerEach,
  holdBack,
  lastFlower,
  oneTooMany,
];

/** The last flower but one goes where it must, and each of three gusts then needs its own answer. */
const outOfReach: Tactic<Dandelion> = {
  name: 'out-of-reach',
  level: 'hard',
  see(state, move) {
    if (state.toMove !== DANDELION || state.flowersLeft !== 2) return undefined;
    if (state.content(move) !== BARE || hasTwoOrMore(possibleWinds(state, move))) return undefined;
    const doubts = after(state, [move], () => squaresInDoubt(state));
    if (doubts.length < 2) return undefined;
    return {
      values: { count: doubts.length, winds: windNames(state.windsLeft) },
      marks: (winner) => starred(state, doubts, winner),
    };
  },
};

/** One flower settles so many of the squares in doubt that the other flowers can fill the rest. */
const weakSquares: Tactic<Dandelion> = {
  name: 'weak-squares',
  level: 'easy',
  leadsTo: [twoWinds.name, flowerEach.name],
  see(state, move) {
    if (state.toMove !== DANDELION) return undefined;
    const weak = squaresInDoubt(state);
    const left = after(state, [move], () => squaresInDoubt(state).length);
    if (left >= state.flowersLeft || left === weak.length) return undefined;
    const filled = Number(weak.includes(move));
    return { values: { weak: weak.length, filled, helped: weak.length - left - filled, left } };
  },
};

export const tactics: readonly Tactic<Dandelion>[] = [weakSquares, outOfReach];
