import { phrase } from '../base/phrase.ts';
import type { Choice } from '../catalogue/choices.ts';
import type { Figure, Scene } from '../scene/scene.ts';
import { translate } from '../scene/transform.ts';
import { altOf } from './documents.ts';
import type { PrintedBoard } from './game/game-pages.ts';
import type { Press } from './layout/press.ts';
import { KeyFigure } from './puzzle/key-figure.ts';
import { numberPuzzles } from './puzzle/numbered-puzzle.ts';
import type { NumberedPuzzle, PuzzleToPrint } from './puzzle/numbered-puzzle.ts';

// Drawings by themselves, each on a canvas just large enough, for use in another program.

const MARGIN = 4;

export function boardsDiagram(
  press: Press,
  choice: Choice,
  boards: readonly PrintedBoard[],
): Scene {
  return canvas(
    press,
    boards.map((board) => press.printed(board.picture, board.scale, altOf(press, choice, board))),
  );
}

function puzzleDiagram(press: Press, { key, state, voice }: NumberedPuzzle): Scene {
  const { view } = key.position.game;
  const { room } = press.style;
  const alt = voice.say(view.describe(state));
  return canvas(press, [press.printed(view.picture(state, true), room.comfortable, alt)]);
}

function keyDiagram(press: Press, puzzle: NumberedPuzzle): Scene {
  return canvas(press, [new KeyFigure(press, puzzle).at(press.style.room.comfortable)]);
}

export function canvas(press: Press, figures: readonly Figure[]): Scene {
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
  return { width: columns * width, height: rows * height, nodes, inColor: press.setup.color };
}

export interface Diagram {
  /** For a file: `puzzle-007`, `key-007`. */
  readonly name: string;
  readonly title: string;
  readonly scene: Scene;
}

export function diagramsOf(press: Press, puzzles: readonly PuzzleToPrint[]): Diagram[] {
  return numberPuzzles(press.voice, puzzles).flatMap((puzzle) => {
    const { number, voice } = puzzle;
    const padded = `${number}`.padStart(Math.max(3, `${puzzles.length}`.length), '0');
    const title = voice.say(phrase('puzzle', { number }));
    const answer = voice.say(phrase('key-heading', { number, answer: puzzle.key.headline }));
    return [
      { name: `puzzle-${padded}`, title, scene: puzzleDiagram(press, puzzle) },
      { name: `key-${padded}`, title: answer, scene: keyDiagram(press, puzzle) },
    ];
  });
}
