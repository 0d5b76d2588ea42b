import { phrase } from '../base/phrase.ts';
import type { Choice } from '../catalogue/choices.ts';
import { printPicture } from '../scene/picture.ts';
import type { Scene, SceneDocument } from '../scene/scene.ts';
import { translate } from '../scene/transform.ts';
import { inBox, figure } from './block.ts';
import { gamePages, withSpareBoards } from './game-pages.ts';
import type { PrintedBoard } from './game-pages.ts';
import { hintPages, keyPages } from './key-pages.ts';
import { numberPuzzles } from './numbered-puzzle.ts';
import type { PuzzleToPrint } from './numbered-puzzle.ts';
import type { Page, Press } from './press.ts';
import { puzzlePages } from './puzzle-pages.ts';
import { ROOM } from './style.ts';

/** Up to this many games are named in a document's title. */
const MOST_NAMED = 3;

function titleOf(press: Press, name: string, things: readonly Pick<Choice, 'entry'>[]): string {
  const titles = [...new Set(things.map(({ entry }) => entry.title))];
  const games =
    titles.length <= MOST_NAMED ? titles : phrase('many-games', { count: titles.length });
  return press.voice.say(phrase(name, { games }));
}

/** Rules and blank boards. */
export function sheetDocument(
  press: Press,
  choices: readonly Choice[],
  pagesPerGame: number,
): SceneDocument {
  const pages = choices.flatMap(
    (choice) => gamePages(press, choice, { pages: pagesPerGame }).pages,
  );
  return press.bind(titleOf(press, 'title-sheet', choices), pages);
}

/** Puzzles, then their hints and boards to play the games on. The answers are a document of their own. */
export function puzzleDocument(press: Press, puzzles: readonly PuzzleToPrint[]): SceneDocument {
  const numbered = numberPuzzles(press.voice, puzzles);
  const games = [...new Set(puzzles.map(({ entry }) => entry))].map((entry) => ({
    entry,
    chosen: entry.options,
  }));
  const pages = [
    ...withSpareBoards(press, puzzlePages(press, numbered), games.toReversed(), 'puzzles'),
    ...withSpareBoards(press, hintPages(press, numbered), games, 'hints'),
  ];
  return press.bind(titleOf(press, 'title-puzzles', puzzles), pages);
}

export function keyDocument(press: Press, puzzles: readonly PuzzleToPrint[]): SceneDocument {
  return press.bind(
    titleOf(press, 'title-answers', puzzles),
    keyPages(press, numberPuzzles(press.voice, puzzles)),
  );
}

/** The first `count` boards that `sheetDocument` prints, at the size that it prints them. */
export function sheetBoards(press: Press, choice: Choice, count: number): PrintedBoard[] {
  return gamePages(press, choice, { boards: count }).boards.slice(0, count);
}

const altOf = (press: Press, { entry, chosen }: Choice, board: PrintedBoard): string =>
  press.voice.forGame(entry, chosen).with(board.facts).say(board.alt);

/** One board to a page, as large as the page allows. */
export function boardDocument(
  press: Press,
  choice: Choice,
  boards: readonly PrintedBoard[],
): SceneDocument {
  const pages = boards.map((board): Page => {
    const { width, height } = board.picture.box;
    const scale = Math.min(2 * ROOM.most, press.width / width, press.height / height);
    return {
      body: inBox(
        figure(board.picture, scale, altOf(press, choice, board)),
        press.width,
        press.height,
      ),
    };
  });
  return press.bind(
    titleOf(press, 'title-boards', [choice]),
    pages.with(0, { ...pages[0], bookmarks: [choice.entry.title] }),
  );
}

/** Boards side by side on a canvas just large enough, for use in another program. */
export function boardScene(press: Press, choice: Choice, boards: readonly PrintedBoard[]): Scene {
  const margin = 4;
  const figures = boards.map((board) =>
    printPicture(board.picture, board.scale, altOf(press, choice, board)),
  );
  const columns = Math.ceil(Math.sqrt(figures.length));
  const width = Math.max(...figures.map(({ box }) => box.width)) + 2 * margin;
  const height = Math.max(...figures.map(({ box }) => box.height)) + 2 * margin;
  const nodes = figures.flatMap((each, index) =>
    translate(
      [each],
      [
        (index % columns) * width + (width - each.box.width) / 2,
        Math.floor(index / columns) * height + (height - each.box.height) / 2,
      ],
    ),
  );
  return { width: columns * width, height: Math.ceil(figures.length / columns) * height, nodes };
}
