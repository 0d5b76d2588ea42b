import { phrase } from '../../base/phrase.ts';
import { entryOf } from '../../catalogue/choices.ts';
import { puzzleTranslator } from '../../catalogue/translator.ts';
import { answerJob } from '../../jobs/answer.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import { showPosition } from '../../reports/positions.ts';
import { reportPuzzle } from '../../reports/puzzles.ts';
import type { Action } from '../commands.ts';
import type { CommandHost } from '../host.ts';
import { print, tellIdleLooks } from '../printing.ts';
import { wrap } from '../terminal.ts';

export const answer: Action = async (host, typed) => {
  const { out: path } = host.flags;
  tellIdleLooks(host);
  const answers = answerJob(host, typed, host.settings);
  await print(host, path, answers);
  host.report(
    () => answers.data(),
    path
      ? undefined
      : () => answers.puzzles.map((puzzle) => answerText(host, puzzle)).join('\n\n\n'),
  );
};

function answerText({ catalogue }: CommandHost, puzzle: Puzzle): string {
  const { explanation, line } = reportPuzzle(catalogue, puzzle);
  return [
    `${entryOf(catalogue, puzzle).title}, ${puzzle.level}: ${puzzle.code}`,
    showPosition(puzzle.position).diagram,
    wrap(`${puzzleTranslator(catalogue, puzzle).say(phrase('your-turn'))} ${explanation}`),
    wrap(line.join(' '), 'Best play: '),
  ].join('\n\n');
}
