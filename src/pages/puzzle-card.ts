import { range } from '../base/lists.ts';
import { phrase } from '../base/phrase.ts';
import { LEVELS } from '../games/game.ts';
import { scaleToFit } from '../scene/picture.ts';
import type { Picture } from '../scene/picture.ts';
import { figure, framed, inBox, row, ruled, spread, stack, tagged } from './block.ts';
import type { Block } from './block.ts';
import type { Strip } from './flow.ts';
import type { NumberedPuzzle } from './numbered-puzzle.ts';
import type { Press } from './press.ts';
import { ROOM, TYPE } from './style.ts';
import { stars, token } from './symbols.ts';

const PADDING = 2.6;
const AROUND_PICTURE = 1.5;
const LARGEST_SCALE = 16;

/** What a card may grow by, as white space, once its picture is as large as it gets. */
const SLACK = 6;

// For a card whose words stand beside its picture.
const WORDS_WIDTH = 72;
const GUTTER = 5;
const WRITING_LINE = 9;

/** One puzzle in a frame: who you are, the board, room to say why, and the code. */
export class PuzzleCard {
  readonly leastWidth: number;
  private readonly picture: Picture;

  constructor(
    private readonly press: Press,
    private readonly puzzle: NumberedPuzzle,
  ) {
    this.picture = puzzle.key.position.game.view.picture(puzzle.state, true);
    this.leastWidth = this.picture.box.width * ROOM.least + 2 * PADDING;
  }

  /** The words above and below the picture. */
  upright(outerWidth: number): Strip {
    const width = outerWidth - 2 * PADDING;
    const [top, bottom] = [this.top(width), this.bottom(width, 0)];
    return this.strip(width, top.height + bottom.height + 2 * AROUND_PICTURE, 0, (board) =>
      stack([top, board, bottom], AROUND_PICTURE),
    );
  }

  /** For a card with a row to itself: the words beside the picture, if there is room for them. */
  alone(outerWidth: number): Strip {
    const beside = WORDS_WIDTH + GUTTER;
    if (this.leastWidth + beside > outerWidth) return this.upright(outerWidth);
    const top = this.top(WORDS_WIDTH);
    const wordsHeight = top.height + this.bottom(WORDS_WIDTH, 0).height + WRITING_LINE;
    return this.strip(outerWidth - 2 * PADDING - beside, 0, wordsHeight, (board) => {
      const bottom = this.bottom(
        WORDS_WIDTH,
        Math.min(4, Math.floor((board.height - wordsHeight) / WRITING_LINE)),
      );
      const words = stack([top, bottom], board.height - top.height - bottom.height);
      return row([words, board], GUTTER);
    });
  }

  /** A card whose picture has `width`, and all of its height but `taken`, to grow into. */
  private strip(
    width: number,
    taken: number,
    leastHeight: number,
    arrange: (board: Block) => Block,
  ): Strip {
    const { picture } = this;
    const { voice, state, key } = this.puzzle;
    const around = taken + 2 * PADDING;
    const largest = Math.min(LARGEST_SCALE, width / picture.box.width);
    const heightAt = (scale: number): number =>
      around + Math.max(leastHeight, picture.box.height * scale);
    return {
      least: heightAt(ROOM.least),
      most: heightAt(largest) + SLACK,
      build(height) {
        const scale = Math.min(largest, scaleToFit(picture, width, height - around));
        const board = figure(picture, scale, voice.say(key.position.game.view.describe(state)));
        return tagged(
          'section',
          framed(arrange(inBox(board, width, height - around)), [PADDING, PADDING]),
        );
      },
    };
  }

  private top(width: number): Block {
    const { type } = this.press;
    const { voice, number, level, state, key } = this.puzzle;
    const { game, board } = key.position;
    const heading = type.heading(voice.rich(phrase('puzzle', { number })));
    const rating = level
      ? [stars(LEVELS.indexOf(level) + 1, LEVELS.length, voice.say(phrase(`level-${level}`)))]
      : [];
    const isDiagram = game.boards?.hasRegions && game.boards.write(board).seed === undefined;
    const sentences = [
      phrase('your-turn'),
      ...(game.view.status?.(state) ?? []),
      ...(isDiagram ? [phrase('joined-circles')] : []),
    ];
    const mark = token(game, state.toMove);
    const textWidth = width - (mark.length > 0 ? mark[0].width + 1.5 : 0);
    const who = row([...mark, type.text(voice.paragraph(sentences), { width: textWidth })], 1.5, 0);
    return stack([spread([heading, ...rating], width), who], 0.6);
  }

  private bottom(width: number, moreLines: number): Block {
    const { type } = this.press;
    const { voice, code } = this.puzzle;
    const why = type.text(voice.rich(phrase('why')), { size: TYPE.caption });
    const lines = stack([
      row([why, ruled(width - why.width - 1.5, 5)], 1.5, 1),
      ...range(moreLines).map(() => ruled(width, WRITING_LINE)),
    ]);
    return code
      ? stack([lines, type.text(code, { size: TYPE.code, width, align: 1 })], 0.8)
      : lines;
  }
}
