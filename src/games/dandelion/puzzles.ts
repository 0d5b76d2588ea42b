import { phrase, type Values } from '../../base/phrase.ts';
import { COMPASS, type Size } from '../../boards/grid.ts';
import { after } from '../../engine/play.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import type { Level } from '../ideas.ts';
import { marksIdentity } from '../kit/identity.ts';
import { symmetriesOf } from '../kit/symmetric-key.ts';
import { BARE, DANDELION, isInDoubt, possibleWinds } from './meadow.ts';
import type { Dandelion } from './rules.ts';
import { windName, windNames, windsIn } from './text.ts';

const SIZES: Record<Level, readonly Size[]> = {
  easy: ['4x4', '5x4', '5x5'],
  medium: ['5x4', '5x5', '5x5', '6x5'],
  hard: ['5x5'],
};

/** With more empty squares than this, tracing the winds to each of them is real work. */
const AT_A_GLANCE = 4;

const bareSquares = (state: Dandelion): number[] =>
  state.grid.cells.filter((cell) => state.content(cell) === BARE);

const squaresInDoubt = (state: Dandelion): number[] =>
  state.grid.cells.filter((cell) => isInDoubt(state, cell));

/** The empty squares that only a flower can fill, if the winds in `skipped` never blow. */
const sheltered = (state: Dandelion, skipped = 0): number[] =>
  bareSquares(state).filter((cell) => (possibleWinds(state, cell) & ~skipped) === 0);

/** A wind that, left unblown, shelters more squares than there are flowers to come. */
const windToSkip = (state: Dandelion): number | undefined =>
  windsIn(state.windsLeft).find((wind) => sheltered(state, 1 << wind).length > state.flowersLeft);

const listed = ({ grid }: Dandelion, cells: readonly number[]): Values => ({
  squares: grid.names(cells),
  count: cells.length,
});

export const puzzles: Puzzling<Dandelion, { size: Size }> = {
  options: (level, random) => ({ size: random.pick(SIZES[level]) }),
  hasRoles: true,
  proofSizes: { easy: 3, medium: 12, hard: 45 },

  /** A beginner blows the gust that sows least, and plants where most empty squares are downwind. */
  appeal(state, move) {
    if (state.windOf(move) >= 0) return -state.seededBy(state.windOf(move)).length / 2;
    const downwind = windsIn(state.windsLeft).flatMap((wind) => state.rays[move][wind]);
    return [move, ...downwind].filter((cell) => state.content(cell) === BARE).length / 2;
  },

  isWon: (state, player) =>
    player === DANDELION
      ? bareSquares(state).length <= AT_A_GLANCE &&
        squaresInDoubt(state).length <= state.flowersLeft
      : windToSkip(state) !== undefined,

  /** A wind is known by the edges that it blows toward, so that it turns with the grid. */
  identity(state) {
    const { grid } = state;
    const squares = grid.cells.map((cell) => ({ kind: state.content(cell), places: [cell] }));
    const winds = windsIn(state.windsLeft).map((wind) => ({
      kind: 'wind',
      places: grid.cells.filter((cell) => grid.step(cell, COMPASS[wind]) < 0),
    }));
    return marksIdentity(symmetriesOf(grid), [...squares, ...winds]);
  },

  endings: [gameOver],
  tactics: [],
  explain: (solution) =>
    solution.state.toMove === DANDELION ? explainFlower(solution) : explainGust(solution),
};

function explainFlower({ state, answer }: ProvedMove<Dandelion>): Idea | undefined {
  const before = squaresInDoubt(state);
  const ways = windNames(possibleWinds(state, answer));
  return after(state, [answer], () => {
    if (state.isOver()) return undefined;
    const rest = squaresInDoubt(state);
    const outlook = phrase(rest.length <= state.flowersLeft ? 'enough-flowers' : 'still-in-doubt', {
      ...listed(state, rest),
      flowers: state.flowersLeft,
    });
    const settled = before.filter((cell) => cell !== answer && !rest.includes(cell));
    if (before.includes(answer) && ways.length <= 1) {
      const wind = ways.at(0) ?? 'none';
      const { squares: seeded, count: helped } = listed(state, settled);
      return phrase('out-of-reach', {
        square: state.grid.name(answer),
        wind,
        outlook,
        seeded,
        helped,
      });
    }

    if (settled.length === 0) return undefined;
    return phrase('two-winds', { ...listed(state, settled), outlook });
  });
}

function explainGust({ state, answer, line }: ProvedMove<Dandelion>): Idea {
  const blown = state.windOf(answer);
  const exposed = bareSquares(state).filter((cell) => possibleWinds(state, cell) & (1 << blown));
  const sown = state.seededBy(blown).length;
  const empty = after(state, line, () => listed(state, bareSquares(state)));
  return after(state, [answer], () => {
    const spared = squaresInDoubt(state).filter((cell) => exposed.includes(cell));
    const values = {
      flowers: state.flowersLeft,
      timing: phrase('blow-now', { ...listed(state, spared), wind: windName(blown), sown }),
      ending: phrase('stays-empty', empty),
    };
    const skipped = windToSkip(state);
    if (skipped !== undefined) {
      const shelter = listed(state, sheltered(state, 1 << skipped));
      return phrase('hold-back', { ...values, ...shelter, wind: windName(skipped) });
    }
    if (sheltered(state).length > 0) {
      return phrase('costs-flower', { ...values, ...listed(state, sheltered(state)) });
    }
    return phrase('too-many', { ...values, ...listed(state, squaresInDoubt(state)) });
  });
}
