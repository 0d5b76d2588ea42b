import { chunks, clamp, maxBy, memoize, range, sortBy, sum } from '../../base/lists.ts';
import type { BlankBoard } from '../../games/blank.ts';
import { framed, inBox, row, stack, type Block } from '../layout/block.ts';
import type { PageContext } from '../layout/page-context.ts';
import { LEAST_ROOM, MOST_EMPTY } from '../layout/style.ts';
import { aidsBlock, NARROWEST_AIDS } from './aids.ts';
import type { BoardSupply } from './board-supply.ts';

const MOST_ACROSS = 4;
const MOST_DOWN = 6;
const ABOVE_AIDS = 2.5;

/** Boards of different shapes may differ in scale by this much and still look like a set. */
const MOST_UNEVEN = 1.2;

/** More than this many times the comfortable room is no gain to a player. */
const AMPLE = 1.35;

/** What is left of the merit of an arrangement that leaves too much of its page empty. */
const WASTEFUL = 0.1;

export interface BoardGrid {
  readonly boards: (BlankBoard & { readonly scale: number })[];
  draw(): Block;
}

interface Plan {
  readonly columns: number;
  readonly boards: readonly BlankBoard[];
  readonly scales: readonly number[];
  readonly merit: number;
}

/** Fills `width` and `height` with boards from `first` on; undefined if none fits. */
export function boardGrid(
  context: PageContext,
  supply: BoardSupply,
  first: number,
  width: number,
  height: number,
): BoardGrid | undefined {
  const layout = new GridLayout(context, supply, first, width, height);
  // Each arrangement is first judged by copies of one board, so that few boards are made in vain.
  const guesses = range(MOST_ACROSS * MOST_DOWN).flatMap((index) => {
    const [columns, rows] = [1 + (index % MOST_ACROSS), 1 + Math.floor(index / MOST_ACROSS)];
    return (
      layout.plan(
        columns,
        range(columns * rows).map(() => supply.at(first)),
      ) ?? []
    );
  });
  const plans: Plan[] = [];
  for (const { columns, boards: copies, merit } of sortBy(guesses, (guess) => -guess.merit)) {
    if (plans.some((plan) => plan.merit >= merit)) break;
    const plan = layout.plan(
      columns,
      copies.map((_, index) => supply.at(first + index)),
    );
    if (plan) plans.push(plan);
  }
  if (plans.length === 0) return undefined;
  const best = maxBy(plans, ({ merit }) => merit);
  const boards = best.boards.map((board, index) => ({ ...board, scale: best.scales[index] }));
  return { boards, draw: () => layout.draw(best) };
}

class GridLayout {
  private readonly sample: BlankBoard;
  /** Loose boards stand in frames, which can be close; others need white between them. */
  private readonly gap: number;
  private readonly padding: number;
  private readonly aidsHeight = memoize((width: number) => this.aids(this.sample, width).height);

  constructor(
    private readonly context: PageContext,
    private readonly supply: BoardSupply,
    first: number,
    private readonly width: number,
    private readonly height: number,
  ) {
    this.sample = supply.at(first);
    [this.gap, this.padding] = this.sample.picture.isLoose ? [3.5, 3] : [6, 0];
  }

  plan(columns: number, boards: readonly BlankBoard[]): Plan | undefined {
    const { room: wanted, zoom } = this.context.style;
    const cellWidth = this.share(this.width, columns);
    const hasAids = this.sample.aids.length > 0;
    if (hasAids && cellWidth < NARROWEST_AIDS * zoom && columns > 1) return undefined;
    const cellHeight = this.share(this.height, boards.length / columns);
    const tallest = cellHeight - this.aidsHeight(cellWidth) - ABOVE_AIDS;
    const largest = chunks(boards, columns).flatMap((inRow) => {
      const boxes = inRow.map(({ picture }) => picture.box);
      // Frames are all one size. Boards without them share out the row's width.
      const shared = (cellWidth * columns) / sum(boxes.map(({ width }) => width));
      return boxes.map(({ width, height }) =>
        Math.min(this.padding > 0 ? cellWidth / width : shared, tallest / height, wanted.most),
      );
    });
    const room = Math.min(...largest);
    if (room < LEAST_ROOM) return undefined;
    const scales = largest.map((scale) => Math.min(scale, MOST_UNEVEN * room));

    const ample = AMPLE * (this.supply.enoughRoom ?? wanted.comfortable);
    const covered = sum(
      boards.map(
        ({ picture }, n) =>
          picture.box.width * picture.box.height * Math.min(scales[n], ample) ** 2,
      ),
    );
    // More boards are better, and less than comfortable room is much worse.
    const comfort = clamp(room / (this.supply.enoughRoom ?? wanted.comfortable), 0, 1) ** 3;
    const heights = boards.map(({ picture }, n) => picture.box.height * scales[n]);
    const unused = sum(chunks(heights, columns).map((inRow) => tallest - Math.max(...inRow)));
    const thrift = unused > MOST_EMPTY * this.context.height ? WASTEFUL : 1;
    return { columns, boards, scales, merit: covered * comfort * thrift * boards.length ** 0.35 };
  }

  draw({ columns, boards, scales }: Plan): Block {
    const { context, gap, padding } = this;
    const cellWidth = this.share(this.width, columns);
    const cellHeight = this.share(this.height, boards.length / columns);
    const figures = boards.map((board, index) => {
      const alt = this.supply.translator.with(board.facts).say(board.alt);
      return { board, picture: context.figure(board.picture, scales[index], alt) };
    });
    const rows = chunks(figures, columns).map((inRow) => {
      const spare = cellWidth * columns - sum(inRow.map(({ picture }) => picture.width));
      const tallest = Math.max(...inRow.map(({ picture }) => picture.height));
      const cells = inRow.map(({ board, picture }) => {
        const width = padding > 0 ? cellWidth : picture.width + spare / columns;
        const snug = this.aids(
          board,
          clamp(picture.width, NARROWEST_AIDS * context.style.zoom, width),
        );
        const roomy = this.aids(board, width);
        const aids = snug.height <= roomy.height ? snug : roomy;
        if (padding === 0 || (boards.length === 1 && board.aids.length === 0)) {
          const level = inBox(picture, picture.width, tallest);
          const cell = stack([level, aids], ABOVE_AIDS, 0.5);
          return inBox(cell, width + 2 * padding, cellHeight + 2 * padding);
        }
        const above = inBox(picture, width, cellHeight - aids.height - ABOVE_AIDS);
        return framed(stack([above, aids], ABOVE_AIDS, 0.5), [padding, padding]);
      });
      return row(cells, gap);
    });
    return stack(rows, gap);
  }

  /** What is left for the content of each of `count` cells along `length`. */
  private share(length: number, count: number): number {
    return (length - this.gap * (count - 1)) / count - 2 * this.padding;
  }

  private aids(board: BlankBoard, width: number): Block {
    return aidsBlock(this.context, this.supply.translator, board, width);
  }
}
