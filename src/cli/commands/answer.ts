import { phrase } from '../../base/phrase.ts';
import { puzzlesOfCodes } from '../../orders/answers.ts';
import { openPress } from '../../orders/opening.ts';
import { puzzlePrintout } from '../../orders/puzzles.ts';
import { keyDocument } from '../../pages/documents.ts';
import { showPosition } from '../../reports/positions.ts';
import { puzzleVoice, reportPuzzle } from '../../reports/puzzles.ts';
import type { ProvedPuzzle } from '../../reports/puzzles.ts';
import type { Action } from '../commands.ts';
import type { Job } from '../job.ts';
import { print } from '../printing.ts';
import { wrap } from '../terminal.ts';

export const answer: Action = async (job, typed) => {
  const { out: path } = job.flags;
  const found = puzzlesOfCodes(job.catalogue, typed, job.settings.maxNodes);
  await print(job, path, {
    ...puzzlePrintout(job, found, job.settings),
    documents: async () => ({ main: keyDocument(await openPress(job, job.settings), found) }),
  });
  job.report(
    () => found.map((puzzle) => reportPuzzle(job.catalogue, puzzle)),
    path ? undefined : () => found.map((puzzle) => answerText(job, puzzle)).join('\n\n\n'),
  );
};

function answerText({ catalogue }: Job, puzzle: ProvedPuzzle): string {
  const { explanation, line } = reportPuzzle(catalogue, puzzle);
  return [
    `${puzzle.entry.title}, ${puzzle.level}: ${puzzle.code}`,
    showPosition(puzzle.key.position).diagram,
    wrap(`${puzzleVoice(catalogue, puzzle).say(phrase('your-turn'))} ${explanation}`),
    wrap(line.join(' '), 'Best play: '),
  ].join('\n\n');
}
