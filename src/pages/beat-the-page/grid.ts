import { chunks, maxBy, range, sum } from '../../base/lists.ts';
import { panelingOf } from '../../puzzles/beat-the-page/fit.ts';
import { gamebookOf } from '../../puzzles/beat-the-page/panels.ts';
import { pt } from '../../scene/scene.ts';
import { deferred, row, stack, type Block } from '../layout/block.ts';
import type { PageContext } from '../layout/page-context.ts';
import { BETWEEN_CELLS, PanelCells } from './cells.ts';
import type { PaperGame } from './panel-content.ts';

const MOST_COLUMNS = 8;

/** Only large print on small paper needs more than two. */
const MOST_PAGES = 24;

/** A game takes an opening if one page would make its numbers smaller than this. */
const EASILY_READ = pt(8);

/** To fill a page that has few rows, they grow by this factor at most. */
const MOST_STRETCH = 1.35;

/** The height that a page leaves for panels, if they take `count` pages. */
type Room = (page: number, count: number) => number;

interface Plan {
  readonly cells: PanelCells;
  readonly columns: number;
  /** For each page. */
  readonly rows: readonly number[];
  /** That of the lowest cell. */
  readonly height: number;
}

/** A game's panels, in a block for each page: on as few as keep them legible, and as large as may be. */
export function panelGrids(context: PageContext, puzzle: PaperGame, room: Room): Block[] {
  const { cells: all } = gamebookOf(puzzle);
  const ways = range(MOST_COLUMNS)
    .map((index) => {
      const columns = index + 1;
      const width = (context.width + BETWEEN_CELLS) / columns - BETWEEN_CELLS;
      return { columns, cells: new PanelCells(context, puzzle, width) };
    })
    .filter(({ cells }) => cells.scaleAt(Infinity) >= cells.leastScale && cells.holdsHeads())
    .map((way) => ({ ...way, least: way.cells.leastHeight() }));

  for (let pages = 1; pages <= MOST_PAGES; pages++) {
    const heights = range(pages).map((page) => room(page, pages));
    const plans = ways
      .map((way) => ({ ...way, ...shareRows(Math.ceil(all.length / way.columns), heights) }))
      .filter(({ height, least }) => height >= least);
    if (plans.length === 0) continue;
    const best = maxBy(plans, ({ cells, height }) => cells.scaleAt(height));
    const type = best.cells.scaleAt(best.height) * panelingOf(puzzle.position.game).numberSize;
    if (pages > 1 || type >= EASILY_READ)
      return drawn(context, best, chunks(all, best.columns), heights);
  }
  throw context.tooLarge(`a game of ${puzzle.entryId} against the page`);
}

const rowHeight = (room: number, rows: number): number =>
  (room + BETWEEN_CELLS) / rows - BETWEEN_CELLS;

/** Deals out rows one by one, each to the page where they stay highest. */
function shareRows(count: number, heights: readonly number[]): Pick<Plan, 'rows' | 'height'> {
  const rows = heights.map(() => 0);
  let height = Infinity;
  while (sum(rows) < count) {
    const page = maxBy(range(heights.length), (each) => rowHeight(heights[each], rows[each] + 1));
    height = rowHeight(heights[page], ++rows[page]);
  }
  return { rows, height };
}

function drawn(
  { width }: PageContext,
  { cells, columns, rows, height: least }: Plan,
  allRows: readonly (readonly (readonly number[])[])[],
  heights: readonly number[],
): Block[] {
  return rows.map((count, page) => {
    const height = Math.min(rowHeight(heights[page], count), MOST_STRETCH * least);
    const rowOf = (inRow: (typeof allRows)[number]): Block => {
      const spare = (columns - inRow.length) * (cells.width + BETWEEN_CELLS) - BETWEEN_CELLS;
      const blocks = inRow.map((numbers) => cells.cell(numbers, height));
      return row([...blocks, ...(spare > 0 ? [cells.notepad(spare, height)] : [])], BETWEEN_CELLS);
    };
    const before = sum(rows.slice(0, page));
    return deferred(width, Math.max(0, count * (height + BETWEEN_CELLS) - BETWEEN_CELLS), () =>
      stack(allRows.slice(before, before + count).map(rowOf), BETWEEN_CELLS),
    );
  });
}
