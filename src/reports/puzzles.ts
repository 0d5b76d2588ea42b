import { phrase, plainText, type Phrase } from '../base/phrase.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import { puzzleTranslator } from '../catalogue/translator.ts';
import { after, firstTurn } from '../engine/play.ts';
import { positionData, stateOf, writeLine } from '../games/position.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { reportBeatThePage } from './beat-the-page.ts';
import type { AnyPuzzleReport, PackPuzzleReport, PuzzleReport } from './shapes.ts';
import { reportSolo } from './solo.ts';
import { reportWarmUp } from './warm-up.ts';

function reportWinningMove(catalogue: Catalogue, puzzle: Puzzle): PackPuzzleReport {
  const { position, hint, code = null, level = null } = puzzle;
  const translator = puzzleTranslator(catalogue, puzzle);
  const { game } = position;
  const state = stateOf(position);
  const line = writeLine(game, state, puzzle.line);
  const words = (sentences: readonly Phrase[]): string =>
    plainText(translator.paragraph(sentences));
  const captions = puzzle.frames.flatMap(({ caption }) => caption);
  const title = puzzle.title ? [phrase('key-title', { title: puzzle.title })] : [];
  return {
    kind: 'winning-move',
    code,
    difficulty: level,
    position: positionData(position),
    answer: puzzle.answers.length === 1 ? line[0] : null,
    line,
    explanation: words([puzzle.headline, ...title, ...captions, ...puzzle.explanation.flat()]),
    hint: hint ? translator.say(hint) : '',
    ideas: puzzle.ideas,
    frames: puzzle.frames.map(({ moves, caption }) => ({
      moves: writeLine(game, state, moves),
      caption: words(caption),
    })),
    cases: after(state, firstTurn(state, puzzle.line), () =>
      puzzle.cases.map(({ replies, text }) => ({
        replies: replies.map((move) => game.notation.write(state, move)),
        text: words(text),
      })),
    ),
    complete: puzzle.isComplete,
  };
}

const OWN_FIELDS = {
  'warm-up': reportWarmUp,
  'beat-the-page': reportBeatThePage,
  solo: reportSolo,
};

/** For a puzzle that the program made, which has a code, a level and one answer. */
export function reportPuzzle(catalogue: Catalogue, puzzle: Puzzle): AnyPuzzleReport {
  const report = reportWinningMove(catalogue, puzzle);
  if (puzzle.kind === 'winning-move') return report as PuzzleReport;
  const { code, difficulty, explanation, hint } = report as PuzzleReport;
  return {
    code,
    difficulty,
    ...OWN_FIELDS[puzzle.kind](puzzle as Puzzle<never>),
    explanation,
    hint,
  };
}

export const reportPackPuzzle = (
  catalogue: Catalogue,
  puzzle: Puzzle,
): AnyPuzzleReport & Pick<PackPuzzleReport, 'player'> => ({
  ...reportPuzzle(catalogue, puzzle),
  player: puzzle.owner?.name,
});
