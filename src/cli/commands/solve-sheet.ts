import { demand } from '../../base/errors.ts';
import type { NamedPosition } from '../../catalogue/positions.ts';
import { DEFAULT_MAX_NODES, withinLimit } from '../../engine/solver.ts';
import { stateOf } from '../../games/position.ts';
import { puzzlePrintout } from '../../jobs/puzzles.ts';
import { makeKey } from '../../puzzles/key.ts';
import type { SolvedPosition } from '../../reports/shapes.ts';
import type { CommandHost } from '../host.ts';
import { print } from '../printing.ts';
import { moreNodes } from '../terminal.ts';

/** Nothing is printed on an estimate, so one unproved position stops the whole sheet. */
export async function printPositions(
  host: CommandHost,
  positions: readonly NamedPosition[],
  solved: readonly SolvedPosition[],
): Promise<void> {
  const { maxNodes = DEFAULT_MAX_NODES } = host.settings;
  const puzzles = positions.flatMap(({ entry, position }, index) => {
    demand(
      !stateOf(position).isOver(),
      `position ${index + 1}: the game is over, so there is no puzzle to print`,
    );
    const key =
      solved[index].outcome === 'unknown'
        ? undefined
        : withinLimit(() => makeKey(position, maxNodes));
    if (!key)
      host.tell(
        `Wrote nothing, because position ${index + 1} could not be proved in full. ${moreNodes(maxNodes)}`,
      );
    return key ? [{ entry, key }] : [];
  });
  if (puzzles.length < positions.length) return;
  await print(host, host.flags.out, puzzlePrintout(host, puzzles, host.settings));
}
