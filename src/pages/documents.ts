import { phrase } from '../base/phrase.ts';
import type { Values } from '../base/phrase.ts';
import type { Choice } from '../catalogue/choices.ts';
import { scaleToFit } from '../scene/picture.ts';
import type { SceneDocument } from '../scene/scene.ts';
import { GamePages } from './game/game-pages.ts';
import type { PrintedBoard } from './game/game-pages.ts';
import { endingWithBoards, inFours } from './game/spare-boards.ts';
import { bind } from './layout/binding.ts';
import { inBox } from './layout/block.ts';
import { flow } from './layout/flow.ts';
import type { Page, Press } from './layout/press.ts';
import { hintRun } from './puzzle/hint-pages.ts';
import { keyRun } from './puzzle/key-pages.ts';
import { numberPuzzles } from './puzzle/numbered-puzzle.ts';
import type { PuzzleToPrint } from './puzzle/numbered-puzzle.ts';
import { puzzleRuns } from './puzzle/puzzle-pages.ts';

// The documents that need no template.

/** Up to this many games are named in a document's title. */
const MOST_NAMED = 3;

export function titleOf(
  press: Press,
  name: string,
  things: readonly Pick<Choice, 'entry'>[],
  values: Values = {},
): string {
  const titles = [...new Set(things.map(({ entry }) => entry.title))];
  const games =
    titles.length <= MOST_NAMED ? titles : phrase('many-games', { count: titles.length });
  return press.voice.say(phrase(name, { ...values, games }));
}

/** Rules and blank boards. */
export function sheetDocument(
  press: Press,
  choices: readonly Choice[],
  pagesPerGame: number,
): SceneDocument {
  const pages = choices.flatMap((choice) =>
    new GamePages(press, choice).take({ pages: pagesPerGame }),
  );
  return bind(press, titleOf(press, 'title-sheet', choices), inFours(press, pages, choices));
}

/** Puzzles, then their hints and boards to play the games on. The answers are a document of their own. */
export function puzzleDocument(
  press: Press,
  puzzles: readonly PuzzleToPrint[],
  choices: readonly Choice[] = [],
): SceneDocument {
  const numbered = numberPuzzles(press.voice, puzzles);
  const entries = [...new Set(puzzles.map(({ entry }) => entry))];
  const games = entries.map(
    (entry) => choices.find((choice) => choice.entry === entry) ?? { entry, chosen: entry.options },
  );
  const pages = [
    ...endingWithBoards(
      press,
      flow(press, puzzleRuns(press, numbered)),
      games.toReversed(),
      'puzzles',
    ),
    ...endingWithBoards(press, flow(press, [hintRun(press, numbered)]), games, 'hints'),
  ];
  return bind(press, titleOf(press, 'title-puzzles', puzzles), inFours(press, pages, games));
}

export function keyDocument(press: Press, puzzles: readonly PuzzleToPrint[]): SceneDocument {
  const pages = flow(press, [keyRun(press, numberPuzzles(press.voice, puzzles))]);
  return bind(press, titleOf(press, 'title-answers', puzzles), pages);
}

export const altOf = (press: Press, { entry, chosen }: Choice, board: PrintedBoard): string =>
  press.voice.forGame(entry, chosen).with(board.facts).say(board.alt);

/** One board to a page, as large as the page allows. */
export function boardDocument(
  press: Press,
  choice: Choice,
  boards: readonly PrintedBoard[],
): SceneDocument {
  const pages = boards.map((board, index): Page => {
    const scale = Math.min(
      2 * press.style.room.most,
      scaleToFit(board.picture, press.width, press.height),
    );
    const figure = press.figure(board.picture, scale, altOf(press, choice, board));
    return {
      body: inBox(figure, press.width, press.height),
      bookmarks: index === 0 ? [choice.entry.title] : [],
    };
  });
  return bind(press, titleOf(press, 'title-boards', [choice]), pages);
}
