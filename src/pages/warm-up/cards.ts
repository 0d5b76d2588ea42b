import { chunks, maxBy, memoize, range, sum } from '../../base/lists.ts';
import { bounds, boxPolygon, type Box } from '../../scene/geometry.ts';
import { scaleToFit } from '../../scene/picture.ts';
import { framed, inBox, row, space, stack, tagged, type Block } from '../layout/block.ts';
import type { Strip } from '../layout/flow.ts';
import type { PageContext } from '../layout/page-context.ts';
import { LEAST_ROOM } from '../layout/style.ts';
import { BETWEEN_CARDS } from '../puzzle/card-rows.ts';
import { cardBottom, cardTop, type CardOptions } from '../puzzle/card-words.ts';
import { anchorOf, type NumberedPuzzle } from '../puzzle/numbered-puzzle.ts';
import { unsolved } from './pictures.ts';
import { sampleStrip } from './sample.ts';

const PADDING = 2.6;
const AROUND_PICTURE = 1;
const NARROWEST_CARD = 54;
const LARGEST_SCALE = 26;

/** More would tire a small child. */
const MOST_ON_A_PAGE = 6;

/** Boards keep nearly their comfortable size, unless a page would then hold fewer than this. */
const ENOUGH_ON_A_PAGE = 4;
const NEARLY = 0.87;

/** The share of a page that a sample may grow to, where the cards can spare it. */
const SAMPLE_SHARE = 0.35;

interface Grid {
  readonly columns: number;
  /** What the largest of the boards can have in it. */
  readonly scale: number;
}

/** Whole pages, each a sample over a grid of cards, so that no page has two tasks. */
export function warmUpStrips(
  context: PageContext,
  puzzles: readonly NumberedPuzzle[],
  pageHeight: number,
  options: CardOptions,
): Strip[] {
  const { room, labeled } = context.style;
  const cards = new Cards(context, puzzles, options);
  const sample = sampleStrip(context, puzzles);
  const height = pageHeight - BETWEEN_CARDS - 1e-6;
  const under = (above: number): number => height - above - BETWEEN_CARDS;
  const hasRoom = sample !== undefined && cards.gridFor(1, under(sample.least)).scale >= LEAST_ROOM;
  const left = hasRoom ? under(sample.least) : height;

  const scaleFor = (count: number): number => cards.gridFor(count, left).scale;
  const wanted = Math.min(
    NEARLY * room.comfortable,
    Math.max(labeled.puzzle, scaleFor(ENOUGH_ON_A_PAGE)),
  );
  const most = Math.max(
    1,
    range(MOST_ON_A_PAGE + 1).findLast((n) => n > 0 && scaleFor(n) >= wanted) ?? 1,
  );
  const pages = evenChunks(puzzles, most).map((onPage): Strip => {
    const anchors = onPage.map((puzzle) => anchorOf('puzzle', puzzle));
    if (!hasRoom) return { ...cards.asLargeAsFits(onPage, height), anchors };
    const scaleUnder = (above: number): number => cards.gridFor(onPage.length, under(above)).scale;
    const kept = Math.min(scaleUnder(sample.least), room.most * 0.75);
    const tallest = Math.max(sample.least, Math.min(sample.most, SAMPLE_SHARE * height));
    const above =
      [1, 0.75, 0.5, 0.25]
        .map((growth) => sample.least + growth * (tallest - sample.least))
        .find((each) => scaleUnder(each) >= kept) ?? sample.least;
    const build = (): Block =>
      stack([sample.build(above), cards.drawn(onPage, under(above))], BETWEEN_CARDS);
    return { least: height, most: height, anchors, build };
  });
  return sample && !hasRoom
    ? [{ ...sample, most: Math.max(height, sample.least) }, ...pages]
    : pages;
}

/** The fewest lists of at most `most`, nearly equal, and even where that gives full rows. */
function evenChunks<T>(items: readonly T[], most: number): T[][] {
  const size = Math.ceil(items.length / Math.ceil(items.length / most));
  return chunks(items, Math.min(most, size + (size % 2)));
}

/** The cards of one group: each has its number, its board and its code, and no other words. */
class Cards {
  private readonly box: Box;

  constructor(
    private readonly context: PageContext,
    private readonly puzzles: readonly NumberedPuzzle[],
    private readonly options: CardOptions,
  ) {
    const boxes = puzzles.map((puzzle) => ({ ...unsolved(puzzle).picture.box, x: 0, y: 0 }));
    this.box = bounds(boxes.flatMap(boxPolygon));
  }

  gridFor(count: number, height: number): Grid {
    const { width, style } = this.context;
    const grids = range(Math.min(count, 3))
      .map((index) => index + 1)
      .filter((columns) => columns === 1 || width / columns > NARROWEST_CARD * style.zoom)
      .map((columns) => {
        const inner = share(width, columns) - 2 * PADDING;
        const tall = share(height, Math.ceil(count / columns)) - this.wordsHeight(inner);
        return { columns, scale: Math.min(inner / this.box.width, tall / this.box.height) };
      });
    // A last row that is short is worth it only for much larger boards.
    return maxBy(grids, ({ columns, scale }) => scale * (count % columns === 0 ? 1 : 0.9));
  }

  /** For a page too small for a sample and a card. A card may then need the heading's room too. */
  asLargeAsFits(puzzles: readonly NumberedPuzzle[], height: number): Strip {
    const { context, box } = this;
    const inner = context.width - 2 * PADDING;
    if (box.width * LEAST_ROOM > inner) throw context.tooLarge(`a puzzle of ${puzzles[0].entryId}`);
    const least = Math.max(height, this.wordsHeight(inner) + box.height * LEAST_ROOM);
    return { least, most: least, build: () => this.drawn(puzzles, least) };
  }

  drawn(puzzles: readonly NumberedPuzzle[], height: number): Block {
    const rows = chunks(puzzles, this.gridFor(puzzles.length, height).columns);
    const [wide, high] = [share(this.context.width, rows[0].length), share(height, rows.length)];
    const cardsIn = (inRow: readonly NumberedPuzzle[]): Block[] =>
      inRow.map((puzzle) => this.card(puzzle, wide, high));
    return stack(
      rows.map((inRow) => row(cardsIn(inRow), BETWEEN_CARDS)),
      BETWEEN_CARDS,
      0.5,
    );
  }

  private card(puzzle: NumberedPuzzle, outerWidth: number, outerHeight: number): Block {
    const width = outerWidth - 2 * PADDING;
    const [top, bottom] = this.words(puzzle, width);
    const height = outerHeight - top.height - bottom.height - 2 * (PADDING + AROUND_PICTURE);
    const { picture, alt } = unsolved(puzzle);
    const scale = Math.min(LARGEST_SCALE, scaleToFit(picture, width, height));
    const board = inBox(this.context.figure(picture, scale, alt), width, height);
    return tagged(
      'section',
      framed(stack([top, board, bottom], AROUND_PICTURE), [PADDING, PADDING]),
    );
  }

  private words(puzzle: NumberedPuzzle, width: number): [Block, Block] {
    const { context, options } = this;
    return [
      cardTop(context, puzzle, width),
      cardBottom(context, puzzle, options, width, space(0, 0)),
    ];
  }

  /** All of a card's height but its board's, for the card that needs most. */
  private readonly wordsHeight = memoize((width: number): number => {
    const heights = this.puzzles.map((puzzle) =>
      sum(this.words(puzzle, width).map(({ height }) => height)),
    );
    return Math.max(...heights) + 2 * (PADDING + AROUND_PICTURE);
  });
}

const share = (length: number, parts: number): number =>
  (length - BETWEEN_CARDS * (parts - 1)) / parts;
