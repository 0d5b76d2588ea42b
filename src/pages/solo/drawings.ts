import { phrase } from '../../base/phrase.ts';
import { soloOf } from '../../puzzles/solo/index.ts';
import { numbersIn, type SoloDetail } from '../../puzzles/solo/key.ts';
import { CLOSED } from '../../puzzles/solo/rule.ts';
import type { Drawing, DrawnFrame } from '../puzzle/kind-pages.ts';
import type { NumberedPuzzle } from '../puzzle/numbered-puzzle.ts';
import { soloPicture } from './pictures.ts';

export type SoloPuzzle = NumberedPuzzle<SoloDetail>;

export function puzzleDrawing(puzzle: SoloPuzzle): Drawing {
  const board = soloOf(puzzle);
  const { spaces, detail } = board;
  const closed = spaces.names.filter((_, space) => detail.clues[space] === CLOSED);
  const sentences = [
    phrase('solo-alt', {
      count: spaces.names.length,
      clues: numbersIn(detail.rule, spaces, detail.clues),
    }),
    ...(closed.length > 0 ? [phrase('solo-alt-closed', { closed })] : []),
  ];
  return {
    picture: soloPicture(board, 'puzzle'),
    alt: sentences.map((each) => puzzle.translator.say(each)).join(' '),
  };
}

export function keyFrame(puzzle: SoloPuzzle): DrawnFrame {
  const { translator, answers, frames } = puzzle;
  return {
    picture: soloPicture(soloOf(puzzle), 'key'),
    alt: translator.say(answers[0]),
    caption: translator.paragraph(frames[0].caption),
  };
}
