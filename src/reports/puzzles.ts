import { plainText } from '../base/phrase.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import { Translator } from '../catalogue/translator.ts';
import { positionData, stateOf, writeLine } from '../games/position.ts';
import type { PuzzleToPrint } from '../pages/puzzle/numbered-puzzle.ts';
import type { PackPuzzleReport, PuzzleReport } from './shapes.ts';

/** A puzzle that the program made, so that it has a level and a code. */
export type ProvedPuzzle = Required<Omit<PuzzleToPrint, 'owner'>>;

export function puzzleTranslator(catalogue: Catalogue, { entry, key }: PuzzleToPrint): Translator {
  const { position } = key;
  return Translator.of(catalogue).forGame(entry, position.options).to(stateOf(position).toMove);
}

export function reportPuzzle(catalogue: Catalogue, puzzle: ProvedPuzzle): PuzzleReport;
export function reportPuzzle(catalogue: Catalogue, puzzle: PuzzleToPrint): PackPuzzleReport;
export function reportPuzzle(catalogue: Catalogue, puzzle: PuzzleToPrint): PackPuzzleReport {
  const { key, code = null, level = null } = puzzle;
  const translator = puzzleTranslator(catalogue, puzzle);
  const line = writeLine(key.position.game, stateOf(key.position), key.line);
  return {
    code,
    difficulty: level,
    position: positionData(key.position),
    answer: key.winners.length === 1 ? line[0] : null,
    line,
    explanation: plainText(translator.paragraph([key.headline, ...key.explanation.flat()])),
    hint: key.hint ? translator.say(key.hint) : '',
  };
}
