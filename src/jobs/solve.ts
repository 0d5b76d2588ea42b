import { demand, within } from '../base/errors.ts';
import { notice, setting } from '../base/notice.ts';
import type { NamedPosition } from '../catalogue/positions.ts';
import { DEFAULT_MAX_NODES } from '../engine/solver.ts';
import { stateOf } from '../games/position.ts';
import { puzzleOfPosition } from '../puzzles/proving.ts';
import { solvePosition } from '../reports/positions.ts';
import type { SolvedPosition } from '../reports/shapes.ts';
import type { Host, Printout } from './host.ts';
import type { Settings } from './settings.ts';

export interface Solved {
  readonly data: SolvedPosition[];
  /** A puzzle sheet and its key. Nothing is printed on an estimate, so one unproved position leaves none. */
  printout(): Promise<Pick<Printout, 'documents' | 'diagrams'> | undefined>;
}

/** Who wins each position, and by which moves. */
export function solveJob(
  host: Host,
  positions: readonly NamedPosition[],
  settings: Settings,
): Solved {
  const { maxNodes = DEFAULT_MAX_NODES, best: bestOnly } = settings;
  const remedy = notice`Try ${setting('maxNodes', 10 * maxNodes)}.`;
  const data = positions.map(({ position }, index) =>
    within(`position ${index + 1}`, () => solvePosition(position, { maxNodes, bestOnly })),
  );
  data.forEach((result, index) => {
    if ([result, ...result.moves].every(({ outcome }) => outcome !== 'unknown')) return;
    const what = result.outcome === 'unknown' ? 'its outcome is' : 'some of its moves are';
    host.tell(
      notice`Position ${index + 1}: the solver reached its limit of ${maxNodes} nodes, so ${what} unknown. ${remedy}`,
    );
  });

  const printout: Solved['printout'] = async () => {
    const puzzles = positions.flatMap(({ entry, position }, index) => {
      const name = `position ${index + 1}`;
      demand(
        !stateOf(position).isOver(),
        `${name}: the game is over, so there is no puzzle to print`,
      );
      const puzzle = data[index].outcome !== 'unknown' && puzzleOfPosition(position, maxNodes);
      if (!puzzle)
        host.tell(notice`Wrote nothing, because ${name} could not be proved in full. ${remedy}`);
      return puzzle ? [{ ...puzzle, entryId: entry.id }] : [];
    });
    if (puzzles.length < positions.length) return undefined;
    // Layout is slow to load, and most positions are only solved.
    return (await import('./puzzles.ts')).puzzlePrintout(host, puzzles, settings);
  };
  return { data, printout };
}
