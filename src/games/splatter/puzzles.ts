import { maxBy } from '../../base/lists.ts';
import { phrase, type Phrase, type Values } from '../../base/phrase.ts';
import type { Size } from '../../boards/grid.ts';
import { after, along } from '../../engine/play.ts';
import { rivalOf, type Move, type Player } from '../../engine/state.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import type { Level } from '../ideas.ts';
import { placesIdentity } from '../kit/identity.ts';
import { symmetriesOf } from '../kit/symmetric-key.ts';
import { cellOf, gainOf, isSplat, splat, type Splatter } from './rules.ts';
import { hasTurnsToSpare } from './search.ts';

const SIZES: Record<Level, readonly Size[]> = {
  easy: ['5x4', '6x4'],
  medium: ['6x4', '6x5'],
  hard: ['6x5', '6x6'],
};

const dotsOf = (state: Splatter, player: Player): number[] =>
  state.grid.cells.filter((cell) => state.owners[cell] === player && state.hasDot(cell));

/** Dots that touch none of the rival's. Each is one more turn, whatever the rival does. */
const safeDots = (state: Splatter, player: Player): number[] =>
  dotsOf(state, player).filter((cell) => state.hits(splat(cell), rivalOf(player)) === 0);

const outlasts = (state: Splatter, player: Player): boolean =>
  !state.isOver() && hasTurnsToSpare(state, player);

export const puzzles: Puzzling<Splatter, { size: Size }> = {
  options: (level, random) => ({ size: random.pick(SIZES[level]) }),
  fewestPlayed: 4,
  proofSizes: { easy: 3, medium: 12, hard: 40 },

  /** Mild, because a greedy player leaves solid blocks where children leave scattered dots. */
  appeal: (state, move) => gainOf(state, move) / 3,

  isWon: outlasts,

  identity(state) {
    const dotIn = (cell: number): number => (state.hasDot(cell) ? state.owners[cell] : 0);
    return `${state.toMove} ${placesIdentity(symmetriesOf(state.grid), dotIn)}`;
  },
  endings: [gameOver],
  tactics: [],
  explain,
};

function explain({ state, answer, line }: ProvedMove<Splatter>): Idea {
  const { grid, toMove: you } = state;
  const rival = rivalOf(you);
  const cell = cellOf(answer);
  const harm = (from: number): number => state.hits(splat(from), you);
  const threat = maxBy(dotsOf(state, rival), harm);
  const before = harm(threat);
  const attackers = state.targets(splat(cell)).filter((other) => state.owners[other] === rival);
  const [taken, spent] = [state.hits(answer, rival), state.hits(answer, you)];
  const finish = finishOf(state, line);

  return after(state, [answer], () => {
    const [yours, theirs] = [state.dotsLeft[you], state.dotsLeft[rival]];
    if (theirs === 0) return phrase('wipe-out', { taken, yours });
    if (outlasts(state, you)) return phrase('outlast', race(state, you));

    const tally = phrase('tally', { yours, theirs, finish });
    if (!isSplat(answer)) {
      const values = { square: grid.name(cell), attackers: state.grid.names(attackers), tally };
      return phrase(attackers.length > 0 ? 'spend-exposed' : 'wait', values);
    }
    const trade = { taken, spent, tally };
    if (before < 2 || state.hasDot(threat)) return phrase('trade', trade);
    return phrase('strike-first', { ...trade, threat: grid.name(threat), before });
  });
}

function race(state: Splatter, you: Player): Values {
  const safe = state.grid.names(safeDots(state, you));
  return { safe, count: safe.length, theirs: state.dotsLeft[rivalOf(you)] };
}

/** The point in best play from which counting safe dots is enough. */
function finishOf(state: Splatter, line: readonly Move[]): Phrase | '' {
  const you = state.toMove;
  const races = along(state, line, (move) =>
    after(state, [move], () => state.toMove !== you && outlasts(state, you) && race(state, you)),
  );
  const index = races.findIndex(Boolean);
  return index < 0 ? '' : phrase('race', { ...races[index], number: index + 1 });
}
