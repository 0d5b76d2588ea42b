import { groupBy } from '../../base/lists.ts';
import { solveJob } from '../../jobs/solve.ts';
import type { SolvedPosition, Verdict } from '../../reports/shapes.ts';
import type { Action } from '../commands.ts';
import { positionsIn } from '../inputs.ts';
import { checkBeside, keyPath, print, tellIdleLooks } from '../printing.ts';
import { wrap } from '../terminal.ts';
import { eachPosition, positionText } from './show.ts';

export const solve: Action = async (host, [file]) => {
  const { out, svg } = host.flags;
  tellIdleLooks(host);
  checkBeside(host, keyPath);
  const positions = positionsIn(host.catalogue, file);
  const solved = solveJob(host, positions, host.settings);
  const printout = (out ?? svg) && (await solved.printout());
  if (printout) await print(host, out, printout);
  host.report(
    () => solved.data,
    () =>
      eachPosition(positions, (named, index) =>
        [positionText(host, named), ...solutionLines(solved.data[index])].join('\n'),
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
