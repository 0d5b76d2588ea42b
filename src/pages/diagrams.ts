import { phrase } from '../base/phrase.ts';
import type { Choice } from '../catalogue/choices.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import type { Figure, Scene } from '../scene/scene.ts';
import { translate } from '../scene/transform.ts';
import { altOf } from './documents.ts';
import type { PrintedBoard } from './game/game-pages.ts';
import type { PageContext } from './layout/page-context.ts';
import type { Drawing } from './puzzle/kind-pages.ts';
import { pagesFor } from './puzzle/kinds.ts';
import { numberPuzzles } from './puzzle/numbered-puzzle.ts';

// Drawings by themselves, each on a canvas just large enough, for use in another program.

const MARGIN = 4;

export function boardsDiagram(
  context: PageContext,
  choice: Choice,
  boards: readonly PrintedBoard[],
): Scene {
  return canvas(
    context,
    boards.map((board) =>
      context.printed(board.picture, board.scale, altOf(context, choice, board)),
    ),
  );
}

/** Some of a puzzle's pictures, side by side. */
export const diagramOf = (context: PageContext, drawings: readonly Drawing[]): Scene =>
  canvas(
    context,
    drawings.map(({ picture, alt }) =>
      context.printed(picture, context.style.room.comfortable, alt),
    ),
  );

export function canvas(context: PageContext, figures: readonly Figure[]): Scene {
  const columns = Math.ceil(Math.sqrt(figures.length));
  const width = Math.max(...figures.map(({ box }) => box.width)) + 2 * MARGIN;
  const height = Math.max(...figures.map(({ box }) => box.height)) + 2 * MARGIN;
  const nodes = figures.flatMap((each, index) =>
    translate(
      [each],
      [
        (index % columns) * width + (width - each.box.width) / 2,
        Math.floor(index / columns) * height + (height - each.box.height) / 2,
      ],
    ),
  );
  const rows = Math.ceil(figures.length / columns);
  return { width: columns * width, height: rows * height, nodes, inColor: context.setup.color };
}

export interface Illustration {
  /** For a file: `puzzle-007`, `key-007`. */
  readonly name: string;
  readonly title: string;
  readonly scene: Scene;
}

export function diagramsOf(context: PageContext, puzzles: readonly Puzzle[]): Illustration[] {
  return numberPuzzles(context, puzzles).flatMap((puzzle) => {
    const { number, translator } = puzzle;
    const padded = `${number}`.padStart(Math.max(3, `${puzzles.length}`.length), '0');
    const title = translator.say(phrase('puzzle', { number }));
    const answer = translator.say(phrase('key-heading', { number, answer: puzzle.headline }));
    return [
      {
        name: `puzzle-${padded}`,
        title,
        scene: diagramOf(context, [pagesFor(puzzle).drawing(puzzle)]),
      },
      {
        name: `key-${padded}`,
        title: answer,
        scene: diagramOf(context, pagesFor(puzzle).keyFrames(puzzle)),
      },
    ];
  });
}
