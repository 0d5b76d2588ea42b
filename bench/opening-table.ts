import type { SolvedPosition } from '../src/reports/shapes.ts';
import { runCommand } from './command.ts';
import { printHead, printRow } from './measure.ts';

export function printOpenings(
  rows: readonly (readonly [name: string, position: object, flags?: string])[],
): void {
  printHead(['Position', 'Flags', 'For player 1', 'Seconds', 'Peak memory, MB']);
  for (const [name, position, flags] of rows) {
    const line = ['solve - --json', flags].filter(Boolean).join(' ');
    const { seconds, megabytes, output } = runCommand(line, JSON.stringify(position));
    const [{ outcome, margin, moves }] = JSON.parse(output) as SolvedPosition[];
    const unknown = moves.filter((move) => move.outcome === 'unknown').length;
    const result = [
      outcome,
      margin ? `by ${Math.abs(margin)}` : '',
      unknown ? `(${unknown} moves unknown)` : '',
    ];
    printRow([
      name,
      flags ? `\`${flags}\`` : '',
      result.join(' ').trim(),
      seconds.toFixed(2),
      Math.round(megabytes),
    ]);
  }
}
