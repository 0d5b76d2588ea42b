import { puzzleOfCode } from '../../src/puzzles/proving.ts';
import { reportPuzzle } from '../../src/reports/puzzles.ts';
import { catalogue } from './games.ts';

/** A code's key in English, and for each picture the numbers and letters that are marked on it. */
export function printedKey(code: string) {
  const puzzle = puzzleOfCode(code);
  const { explanation } = reportPuzzle(catalogue, puzzle);
  const marks = puzzle.frames.map((frame) => {
    const labels = frame.marks.filter((shape) => shape.kind === 'text');
    const written = (ink: string) =>
      labels
        .flatMap((each) => ((each.ink ?? 'black') === ink ? [each.text as string] : []))
        .toSorted((one, other) => one.localeCompare(other, 'en', { numeric: true }))
        .join(' ');
    return { yours: written('white'), theirs: written('black') };
  });
  return { words: explanation.replaceAll('\u00a0', ' '), marks };
}
