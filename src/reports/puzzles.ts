import { plainText } from '../base/phrase.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import { puzzleTranslator } from '../catalogue/translator.ts';
import { positionData, stateOf, writeLine } from '../games/position.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import type { PackPuzzleReport, PuzzleReport } from './shapes.ts';

export function reportPackPuzzle(catalogue: Catalogue, puzzle: Puzzle): PackPuzzleReport {
  const { position, hint, code = null, level = null } = puzzle;
  const translator = puzzleTranslator(catalogue, puzzle);
  const line = writeLine(position.game, stateOf(position), puzzle.line);
  return {
    code,
    difficulty: level,
    position: positionData(position),
    answer: puzzle.answers.length === 1 ? line[0] : null,
    line,
    explanation: plainText(translator.paragraph([puzzle.headline, ...puzzle.explanation.flat()])),
    hint: hint ? translator.say(hint) : '',
    player: puzzle.owner?.name,
  };
}

/** For a puzzle that the program made, which has a code, a level and one answer. */
export function reportPuzzle(catalogue: Catalogue, puzzle: Puzzle): PuzzleReport {
  const { player: _, ...report } = reportPackPuzzle(catalogue, puzzle);
  return report as PuzzleReport;
}
