import { clamp } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { numberBox, panelingOf } from '../../puzzles/beat-the-page/fit.ts';
import { gamebookOf, type GamePanel } from '../../puzzles/beat-the-page/panels.ts';
import type { Box } from '../../scene/geometry.ts';
import { group } from '../../scene/shapes.ts';
import { blockOf, framed, inBox, row, space, stack, tagged, type Block } from '../layout/block.ts';
import type { PageContext } from '../layout/page-context.ts';
import {
  boardBox,
  closingWords,
  headOf,
  numberSign,
  panelDrawing,
  type PaperGame,
} from './panel-content.ts';

export const BETWEEN_CELLS = 1;

/** As shares of the size of a cell's type. */
const PADDING = 0.3;
const HEAD = 1.3;
const NUMBER = 1.12;

/** A cell's type is as large as lets a line hold this many ems. */
const EMS_IN_A_LINE = 12.5;

/** How far a closing panel's board may shrink for its words, since it has no numbers to read. */
const CLOSING_SHARE = 0.68;
const LARGEST_SCALE = 13;

/** Draws a game's panels in cells of one width. */
export class PanelCells {
  /** That of the type. */
  private readonly size: number;
  private readonly inner: number;
  private readonly box: Box;
  private readonly panels: readonly GamePanel[];

  constructor(
    private readonly context: PageContext,
    private readonly puzzle: PaperGame,
    readonly width: number,
  ) {
    const { smallestType, sizes } = context.style;
    this.size = clamp(width / EMS_IN_A_LINE, smallestType, sizes.body);
    this.inner = width - 2 * PADDING * this.size;
    this.box = boardBox(puzzle);
    this.panels = gamebookOf(puzzle).panels;
  }

  /** That at which the numbers on a board are in the smallest type. */
  get leastScale(): number {
    return this.context.style.smallestType / panelingOf(this.puzzle.position.game).numberSize;
  }

  /** That of the boards, in cells this high. */
  scaleAt(height: number): number {
    const { box, inner, context } = this;
    const room = height - this.around;
    return Math.min(inner / box.width, room / box.height, LARGEST_SCALE * context.style.zoom);
  }

  holdsHeads(): boolean {
    return this.panels.every((panel) => this.head(panel).width <= this.inner);
  }

  /** The height of a cell that holds any of the panels legibly. */
  leastHeight(): number {
    const board = this.box.height * this.leastScale;
    const heights = this.panels.map((panel) => {
      if (!panel.result) return this.around + board;
      const words = this.around + this.words(panel).height;
      return panel.isSmall ? 2 * words + BETWEEN_CELLS : words + CLOSING_SHARE * board;
    });
    return Math.max(...heights);
  }

  cell(numbers: readonly number[], height: number): Block {
    const each = (height + BETWEEN_CELLS) / numbers.length - BETWEEN_CELLS;
    const blocks = numbers.map((number) => this.panel(this.panels[number - 1], each));
    return stack(blocks, BETWEEN_CELLS);
  }

  /** For the cells that a last row has to spare: room to write down the numbers of each try. */
  notepad(width: number, height: number): Block {
    const { size, puzzle, context } = this;
    const inner = width - 4 * PADDING * size;
    const words = context.type.text(puzzle.translator.rich(phrase('beat-the-page-notepad')), {
      size,
      width: inner,
    });
    const body = { ...words, height: height - 4 * PADDING * size };
    const stroke = { width: 0.9, dash: 'dotted' } as const;
    return framed(body, [2 * PADDING * size, 2 * PADDING * size], { stroke, corner: 0.7 * size });
  }

  /** The height of a panel's frame and head. */
  private get around(): number {
    return (2 * PADDING + HEAD) * this.size;
  }

  private panel(panel: GamePanel, height: number): Block {
    const { size, inner } = this;
    const room = height - this.around;
    const words = this.words(panel);
    const body = panel.isSmall
      ? [inBox(words, inner, room)]
      : [this.board(panel, room - words.height, this.scaleAt(height)), words];
    const padding = PADDING * size;
    const content = stack([this.head(panel), ...body]);
    const stroke = { width: panel.number === 1 ? 2 : 0.75 };
    return tagged('section', framed(content, [padding, padding], { stroke, corner: 0.7 * size }));
  }

  private head(panel: GamePanel): Block {
    const { size, context, puzzle } = this;
    const { width, height } = numberBox([0, 0], NUMBER * size);
    const sign = numberSign(panel.number, [width / 2, height / 2], NUMBER * size);
    const said = headOf(puzzle, panel);
    const words = said ? [context.type.text(puzzle.translator.rich(said), { size })] : [];
    return row([blockOf(width, HEAD * size, group('paragraph', sign)), ...words], 0.4 * size, 0);
  }

  private words(panel: GamePanel): Block {
    const { size, inner: width, context, puzzle } = this;
    const sentences = closingWords(puzzle, panel);
    if (sentences.length === 0) return space(width, 0);
    const said = puzzle.translator.paragraph(sentences);
    const words = context.type.text(said, { size, width, align: 0.5 });
    return panel.isSmall ? words : stack([space(width, PADDING * size), words]);
  }

  private board(panel: GamePanel, height: number, largest: number): Block {
    const { picture, alt } = panelDrawing(this.puzzle, panel);
    const scale = Math.min(largest, height / this.box.height);
    return inBox(this.context.figure(picture, scale, alt), this.inner, height);
  }
}
