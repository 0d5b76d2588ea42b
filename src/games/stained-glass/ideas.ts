import { phrase, type Values } from '../../base/phrase.ts';
import { legalMoves } from '../../engine/play.ts';
import { rivalOf, type Move } from '../../engine/state.ts';
import type { Aside, Ending, Sight, Tactic } from '../ideas.ts';
import { gameOver } from '../kit/endings.ts';
import { numbered } from '../kit/regions.ts';
import {
  contesting,
  doubleThreat,
  isCrowded,
  openPanes,
  raceOf,
  sharedPairs,
  usable,
  winningCount,
  type Count,
  type Threat,
} from './counting.ts';
import { countMarks, crosses, pairMarks, tagged } from './pane-marks.ts';
import type { Glass, Shunned } from './rules.ts';

/** The most panes that the loser may have, for a count to be easy or two threats to be medium. */
const MOST_PLAIN = { count: 2, threats: 4 };

/** What a key calls the two panes of a double threat. */
const LETTERS = ['A', 'B'];

/** `extra` is the turns that the winner has besides the saved panes. */
function valuesOf(count: Count, extra = 0): Values {
  const [saved, most] = [count.saved.length, count.groups.length];
  const turns = saved + extra;
  const verdict = phrase(turns === most ? 'level-race' : 'won-race');
  return { saved, most, turns, verdict, crowded: isCrowded(count) ? 'yes' : 'no' };
}

const sightOf = (state: Glass, count: Count): Sight => ({
  values: valuesOf(count),
  marks: (winner) => countMarks(state, count, winner),
});

const saved: Ending<Glass> = {
  name: 'saved',
  level: 'easy',
  see(state, player) {
    const race = raceOf(state, player);
    const count = race && winningCount(state, race);
    if (!count || isCrowded(count)) return undefined;
    const level = count.groups.length > MOST_PLAIN.count ? 'medium' : 'easy';
    return { ...sightOf(state, count), level };
  },
};

/** Of panes that touch, the rival can fill only one. */
const crowded: Ending<Glass> = {
  name: 'crowded',
  level: 'medium',
  see(state, player) {
    const race = raceOf(state, player);
    const count = race && winningCount(state, race);
    return count && isCrowded(count) ? sightOf(state, count) : undefined;
  },
};

const oneEach: Ending<Glass> = {
  name: 'one-each',
  level: 'medium',
  see(state, player) {
    const race = raceOf(state, player);
    const ways = (race ? sharedPairs(state, race) : []).flatMap(({ pair, rest }) => {
      const count = winningCount(state, rest);
      return count ? [{ pair, count }] : [];
    });
    if (ways.length === 0) return undefined;
    const { pair, count } = ways.find((way) => !isCrowded(way.count)) ?? ways[0];
    return {
      values: valuesOf(count),
      ...(isCrowded(count) && { level: 'hard', ideas: [crowded.name] }),
      marks: (winner) => [...pairMarks(state, pair), ...countMarks(state, count, winner)],
    };
  },
};

/** The count that one threat leads to. It is the same for every reply that does not stop it. */
function threatAside(state: Glass, threat: Threat, index: number, pair: readonly number[]): Aside {
  const { pane, stoppers, saved: kept } = threat;
  const lost = stoppers.filter((at) => at !== pane && !kept.includes(at));
  const values = { ...valuesOf(threat, 1), lost: lost.length };
  return {
    moves: [],
    caption: phrase(index === 0 ? 'first-way-why' : 'second-way-why', values),
    marks: [
      ...tagged(state, [pane], LETTERS[index], 'yours'),
      ...crosses(state, lost),
      ...pairMarks(state, pair),
      ...countMarks(state, threat, 'yours'),
    ],
  };
}

const twoWays: Ending<Glass> = {
  name: 'two-ways',
  level: 'medium',
  see(state, player) {
    const race = raceOf(state, player);
    if (!race) return undefined;
    for (const { pair, rest } of [{ pair: [], rest: race }, ...sharedPairs(state, race)]) {
      const threats = doubleThreat(state, rest);
      if (!threats) continue;
      const [isPaired, hasCrowd] = [pair.length > 0, threats.some(isCrowded)];
      const isHard = isPaired || hasCrowd || race.theirs.length > MOST_PLAIN.threats;
      const [first, second] = threats.map(({ groups }) => groups.length);
      const panes = numbered(threats.map(({ pane }) => pane));
      return {
        values: { paired: isPaired ? 'yes' : 'no', panes, first, second },
        level: isHard ? 'hard' : 'medium',
        ideas: [hasCrowd ? crowded.name : saved.name, ...(isPaired ? [oneEach.name] : [])],
        marks: (winner) => [
          ...threats.flatMap(({ pane }, index) => tagged(state, [pane], LETTERS[index], winner)),
          ...pairMarks(state, pair),
        ],
        sequel: () => threats.map((threat, index) => threatAside(state, threat, index, pair)),
      };
    }
    return undefined;
  },
};

/** Takes several panes from the rival, and no move takes more. */
const keepOut: Tactic<Glass> = {
  name: 'keep-out',
  level: 'easy',
  see(state, pane) {
    const theirs = openPanes(state, rivalOf(state.toMove));
    const taken = (move: Move): number => contesting(state, move, theirs).length;
    const count = taken(pane);
    const isMost = count > 1 && legalMoves(state).every((move) => taken(move) <= count);
    return isMost ? { values: { count } } : undefined;
  },
};

const steal: Tactic<Glass> = {
  name: 'steal',
  level: 'easy',
  see: (state, pane) => (state.mayColor(pane, rivalOf(state.toMove)) ? { values: {} } : undefined),
};

/** Where the rival's panes get in each other's way: one without which fewer of them fit. */
const squeeze: Tactic<Glass> = {
  name: 'squeeze',
  level: 'medium',
  see(state, pane) {
    const theirs = raceOf(state, rivalOf(state.toMove))?.mine ?? [];
    const others = theirs.filter((at) => at !== pane);
    const [before, left] = [theirs, others].map((panes) => usable(state, panes).length);
    return left < before && before < theirs.length ? { values: { before, left } } : undefined;
  },
};

export const LADDERS: Readonly<
  Record<Shunned, { endings: readonly Ending<Glass>[]; tactics: readonly Tactic<Glass>[] }>
> = {
  rival: { endings: [gameOver, saved, oneEach, twoWays], tactics: [keepOut, steal] },
  own: {
    endings: [gameOver, saved, crowded, oneEach, twoWays],
    tactics: [steal, squeeze],
  },
};
