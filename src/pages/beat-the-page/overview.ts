import { plainText } from '../../base/phrase.ts';
import { gamebookOf, type GamePanel } from '../../puzzles/beat-the-page/panels.ts';
import type { Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { label, rectangle } from '../../scene/shapes.ts';
import { scaleShapes } from '../../scene/transform.ts';
import type { Drawing } from '../puzzle/kind-pages.ts';
import {
  boardBox,
  closingWords,
  headOf,
  numberSign,
  panelDrawing,
  type PaperGame,
} from './panel-content.ts';

// In the units of the game's picture.
const TYPE = 0.32;
const LINE = 0.42;
const HEAD = 0.85;
const FOOT = 2 * LINE + 0.15;
const MARGIN = 0.25;
const NARROWEST = 5.6;

/** All of a game's panels in one picture, for a screen or an SVG file. */
export function overview(puzzle: PaperGame): Drawing {
  const { translator } = puzzle;
  const { panels } = gamebookOf(puzzle);
  const board = boardBox(puzzle);
  const width = Math.max(NARROWEST, board.width + 2 * MARGIN);
  const height = HEAD + board.height + FOOT;
  const columns = Math.ceil(Math.sqrt(panels.length));
  const rows = Math.ceil(panels.length / columns);

  const drawn = (panel: GamePanel): { shapes: Shape[]; alt: string } => {
    const drawing = panel.isSmall ? undefined : panelDrawing(puzzle, panel);
    const head = headOf(puzzle, panel);
    const closing = closingWords(puzzle, panel);
    const top = panel.isSmall ? height / 2 : height - FOOT + 0.65 * LINE;
    const corner: Point = [(width - board.width) / 2 - board.x, HEAD - board.y];
    const words = plainText(translator.paragraph([...(head ? [head] : []), ...closing]));
    return {
      shapes: [
        rectangle({ x: 0, y: 0, width, height }, { stroke: { width: 0.9 } }, MARGIN),
        ...numberSign(panel.number, [0.55, HEAD / 2], 0.5),
        ...(head ? [label(translator.say(head), [width / 2, HEAD / 2], TYPE, { bold: true })] : []),
        ...scaleShapes(drawing?.picture.shapes ?? [], 1, corner),
        ...closing.map((sentence, index) =>
          label(translator.say(sentence), [width / 2, top + index * LINE], TYPE),
        ),
      ],
      alt: `${drawing?.alt ?? `${panel.number}:`} ${words}`.trim(),
    };
  };
  const all = panels.map(drawn);
  const [across, down] = [width + MARGIN, height + MARGIN];
  return {
    picture: {
      box: { x: -MARGIN / 2, y: -MARGIN / 2, width: columns * across, height: rows * down },
      shapes: all.flatMap(({ shapes }, index) =>
        scaleShapes(shapes, 1, [(index % columns) * across, Math.floor(index / columns) * down]),
      ),
      spaces: [],
    },
    alt: all.map(({ alt }) => alt).join(' '),
  };
}
