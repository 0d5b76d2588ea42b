import type { Random } from '../../base/random.ts';
import { WITH_DIAGONALS } from '../../boards/grid.ts';
import type { Move } from '../../engine/state.ts';
import type { Sos } from './rules.ts';
import { moveOf, O, S } from './runs.ts';

/** An ending to build, for the tactic that is to win it. */
export interface Plan {
  readonly tactic: string;
  /** How many S _ _ S it has, with the one that a trap will make. */
  readonly gaps: number;
  /** The most other squares that it leaves empty. */
  readonly spare: number;
}

/** How often a letter is written with no thought for what it sets up. */
const CARELESS = { withGaps: 0.2, without: 0.5 };

/** Fills the grid around the gaps of a plan. Whether its tactic then wins is left to chance. */
export function fillAround(state: Sos, plan: Plan, random: Random): Move[] {
  const { grid } = state;
  const runs = random.shuffled(grid.runs(4, WITH_DIAGONALS)).slice(0, plan.gaps);
  const ends = runs.flatMap((run) => random.shuffled([run[0], run[3]]));
  const gaps = runs.flatMap((run) => run.slice(1, 3));
  const rest = random.shuffled(grid.cells.filter((cell) => ![...ends, ...gaps].includes(cell)));
  const careless = runs.length > 0 ? CARELESS.withGaps : CARELESS.without;

  const moves: Move[] = [];
  const write = (cell: number, letters: readonly number[]): void => {
    if (state.isOver() || state.letters.get(cell) !== 0) return;
    const choices = random.shuffled(letters).map((letter) => moveOf(cell, letter));
    const quiet = choices.find((move) => !state.setsUp(move));
    moves.push(quiet === undefined || random.chance(careless) ? choices[0] : quiet);
    state.make(moves[moves.length - 1]);
  };
  for (const cell of ends.slice(plan.tactic === 'trap' ? 1 : 0)) write(cell, [S]);
  for (const cell of rest.slice(random.integer(0, plan.spare))) write(cell, [S, O]);
  if (plan.tactic === 'decline' && gaps.length > 0) write(random.pick(gaps), [S, O]);
  return moves;
}
