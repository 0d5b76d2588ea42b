import { demand } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import { withinLimit } from '../../engine/solver.ts';
import { keyDocument } from '../../pages/documents.ts';
import { splitCodes } from '../../puzzles/code-text.ts';
import { showPosition } from '../../reports/positions.ts';
import { puzzleOfCode, puzzleVoice, reportPuzzle } from '../../reports/puzzles.ts';
import type { ProvedPuzzle } from '../../reports/puzzles.ts';
import type { Action } from '../commands.ts';
import type { Job } from '../job.ts';
import { openPress, outputPath, writePdfs } from '../printing.ts';
import { wrap } from '../terminal.ts';

export const answer: Action = async (job, typed) => {
  const path = job.flags.out && outputPath(job, 'answers');
  const found = splitCodes(typed).map((code) => {
    const puzzle = withinLimit(() => puzzleOfCode(job.catalogue, code, job.flags.maxNodes));
    demand(
      puzzle,
      `code "${code}": the solver reached its limit; check the code, or raise --max-nodes`,
    );
    return puzzle;
  });
  if (path) await writePdfs(job, path, keyDocument(await openPress(job), found));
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
