import { phrase, plainText, type Phrase } from '../../base/phrase.ts';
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
      : () =>
          [
            ...answers.puzzles.map((puzzle) => answerText(host, puzzle)),
            'For the pictures that these words point at, add --out key.pdf.',
          ].join('\n\n\n'),
  );
};

function answerText({ catalogue }: CommandHost, puzzle: Puzzle): string {
  const report = reportPuzzle(catalogue, puzzle);
  const heading = `${entryOf(catalogue, puzzle).title}, ${puzzle.level}: ${puzzle.code}`;
  const translator = puzzleTranslator(catalogue, puzzle);
  if (report.kind === 'solo')
    return [heading, wrap(report.explanation), wrap(translator.say(puzzle.answers[0]))].join(
      '\n\n',
    );
  if (report.kind !== 'winning-move') return `${heading}\n\n${wrap(report.explanation)}`;
  const { frames, line } = report;
  const words = (sentences: readonly Phrase[]): string =>
    plainText(translator.paragraph(sentences));
  return [
    heading,
    showPosition(puzzle.position).diagram,
    wrap(words([phrase('your-turn'), puzzle.headline])),
    ...frames.map(({ moves, caption }, index) =>
      wrap(`[${moves.join(' ')}] ${caption}`, `${index + 1}. `),
    ),
    ...puzzle.explanation.map((sentences) => wrap(words(sentences))),
    wrap(line.join(' '), 'Best play: '),
  ].join('\n\n');
}
