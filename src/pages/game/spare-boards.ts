import { range, rotated } from '../../base/lists.ts';
import type { Choice } from '../../catalogue/choices.ts';
import { space, stack } from '../layout/block.ts';
import type { Page, Press } from '../layout/press.ts';
import { boardGrid } from './board-grid.ts';
import { boardSupply } from './board-supply.ts';
import { ABOVE_BOARDS, heightUnder, moreBoardsHeader } from './game-pages.ts';

// Paper that would be blank gets boards. `name` picks their stream, so that no two sets are alike.

const ABOVE_SPARE_BOARDS = 8;
const LEAST_SPARE_HEIGHT = 55;

/** Generated boards are dear, so only this many games are tried for one gap. */
const MOST_GAMES_TRIED = 3;

/** Fills the rest of a page with boards of the first of the games that fits there. */
export function withSpareBoards(
  press: Press,
  page: Page,
  choices: readonly Choice[],
  name: string,
): Page {
  for (const choice of choices.slice(0, MOST_GAMES_TRIED)) {
    const supply = boardSupply(press, choice, name);
    const above = page.body.height > 0 ? [page.body] : [];
    const top = stack([...above, moreBoardsHeader(press, supply)], ABOVE_SPARE_BOARDS);
    const height = heightUnder(press, top);
    const grid = height > LEAST_SPARE_HEIGHT && boardGrid(press, supply, 0, press.width, height);
    if (grid) return { ...page, body: stack([top, grid.draw()], ABOVE_BOARDS) };
  }
  return page;
}

export function endingWithBoards(
  press: Press,
  pages: readonly Page[],
  choices: readonly Choice[],
  name: string,
): Page[] {
  return pages.map((page, index) =>
    index === pages.length - 1 ? withSpareBoards(press, page, choices, name) : page,
  );
}

/** Whole pages of boards, with the games taking turns. */
export function sparePages(press: Press, choices: readonly Choice[], count: number): Page[] {
  return range(count).map((index) =>
    withSpareBoards(press, { body: space(0, 0) }, rotated(choices, index), `spare ${index}`),
  );
}

/** Adds what a booklet lacks to come out in fours. */
export function inFours(press: Press, pages: readonly Page[], choices: readonly Choice[]): Page[] {
  const missing = press.setup.flip ? (4 - (pages.length % 4)) % 4 : 0;
  return [...pages, ...sparePages(press, choices, missing)];
}
