import { within } from '../../base/errors.ts';
import { groupBy } from '../../base/lists.ts';
import { DEFAULT_MAX_NODES } from '../../engine/solver.ts';
import { solvePosition } from '../../reports/positions.ts';
import type { SolvedPosition, Verdict } from '../../reports/shapes.ts';
import type { Action } from '../commands.ts';
import { positionsIn } from '../inputs.ts';
import { moreNodes, wrap } from '../terminal.ts';
import { eachPosition, positionText } from './show.ts';

export const solve: Action = async (host, [file]) => {
  const { best: bestOnly, out, svg } = host.flags;
  const { maxNodes = DEFAULT_MAX_NODES } = host.settings;
  const positions = positionsIn(host.catalogue, file);
  const solved = positions.map(({ position }, index) =>
    within(`position ${index + 1}`, () => solvePosition(position, { maxNodes, bestOnly })),
  );
  solved.forEach((result, index) => {
    if ([result, ...result.moves].every(({ outcome }) => outcome !== 'unknown')) return;
    const what = result.outcome === 'unknown' ? 'its outcome is' : 'some of its moves are';
    host.tell(
      `Position ${index + 1}: the solver reached its limit of ${maxNodes} nodes, so ${what} unknown. ${moreNodes(maxNodes)}`,
    );
  });
  if (out ?? svg) await (await import('./solve-sheet.ts')).printPositions(host, positions, solved);
  host.report(
    () => solved,
    () =>
      eachPosition(positions, (named, index) =>
        [positionText(host, named), ...solutionLines(solved[index])].join('\n'),
      ),
  );
};

function verdictText({ outcome, margin }: Verdict): string {
  return margin ? `${outcome} by ${Math.abs(margin)}` : outcome;
}

function solutionLines(solved: SolvedPosition): string[] {
  const { moves, line, outcome, toMove } = solved;
  if (outcome !== 'unknown' && line.length === 0) return [];
  const worth = ({ outcome: each, margin }: Verdict): number =>
    margin ?? { win: 1, draw: 0, loss: -1, unknown: -Infinity }[each];
  const groups = groupBy(
    moves.toSorted((a, b) => worth(b) - worth(a) || 0),
    verdictText,
  );
  const width = Math.max(0, ...[...groups.keys()].map(({ length }) => length));
  return [
    `With best play, for player ${toMove}: ${verdictText(solved)}`,
    ...[...groups].map(([verdict, alike]) =>
      wrap(alike.map(({ move }) => move).join(' '), `  ${verdict.padEnd(width)}  `),
    ),
    ...(line.length > 0 ? [wrap(line.join(' '), 'Best line: ')] : []),
  ];
}
