import { phrase } from '../../base/phrase.ts';
import { puzzlesOfCodes } from '../../jobs/answer.ts';
import { pageContextFor } from '../../jobs/page-setup.ts';
import { puzzlePrintout } from '../../jobs/puzzles.ts';
import { keyDocument } from '../../pages/documents.ts';
import { showPosition } from '../../reports/positions.ts';
import { puzzleTranslator, reportPuzzle } from '../../reports/puzzles.ts';
import type { ProvedPuzzle } from '../../reports/puzzles.ts';
import type { Action } from '../commands.ts';
import type { CommandHost } from '../host.ts';
import { print } from '../printing.ts';
import { wrap } from '../terminal.ts';

export const answer: Action = async (host, typed) => {
  const { out: path } = host.flags;
  const found = puzzlesOfCodes(host.catalogue, typed, host.settings.maxNodes);
  await print(host, path, {
    ...puzzlePrintout(host, found, host.settings),
    documents: async () => ({
      main: keyDocument(await pageContextFor(host, host.settings), found),
    }),
  });
  host.report(
    () => found.map((puzzle) => reportPuzzle(host.catalogue, puzzle)),
    path ? undefined : () => found.map((puzzle) => answerText(host, puzzle)).join('\n\n\n'),
  );
};

function answerText({ catalogue }: CommandHost, puzzle: ProvedPuzzle): string {
  const { explanation, line } = reportPuzzle(catalogue, puzzle);
  return [
    `${puzzle.entry.title}, ${puzzle.level}: ${puzzle.code}`,
    showPosition(puzzle.key.position).diagram,
    wrap(`${puzzleTranslator(catalogue, puzzle).say(phrase('your-turn'))} ${explanation}`),
    wrap(line.join(' '), 'Best play: '),
  ].join('\n\n');
}
