import { UserError, within } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import type { Choice } from '../catalogue/choices.ts';
import type { BlankBoard } from '../games/blank.ts';
import { stack } from './block.ts';
import type { Block } from './block.ts';
import { boardGrid } from './board-grid.ts';
import { boardSupply } from './board-supply.ts';
import type { BoardSupply } from './board-supply.ts';
import type { Page, Press } from './press.ts';
import { gameHeader, panelsOf, rulesBlocks } from './rules-block.ts';
import { RULES_STYLES, TYPE } from './style.ts';
import type { RulesStyle } from './style.ts';
import { boardTooLarge } from './too-large.ts';

const GAP = 3;
/** Boards with more room than this can spare some for larger rules. */
const AMPLE_ROOM = 15;
const ABOVE_BOARDS = 4.5;
const ABOVE_SPARE_BOARDS = 8;
const LEAST_SPARE_HEIGHT = 55;

export interface PrintedBoard extends BlankBoard {
  readonly scale: number;
}

export interface GamePages {
  readonly pages: Page[];
  readonly boards: PrintedBoard[];
}

/** The rules and then blank boards, until there are enough pages and at least one board. */
export function gamePages(
  press: Press,
  choice: Choice,
  wanted: { pages?: number; boards?: number },
): GamePages {
  return within(choice.entry.id, () => {
    const supply = boardSupply(press, choice);
    const more = moreBoardsHeader(press, supply);
    const tops = rulesPages(press, choice, supply, more);
    const pages: Page[] = tops.slice(0, -1).map((body) => ({ body }));
    const boards: PrintedBoard[] = [];
    let top = tops[tops.length - 1];
    while (pages.length < (wanted.pages ?? 1) || boards.length < (wanted.boards ?? 1)) {
      const grid = boardGrid(press, supply, boards.length, heightUnder(press, top));
      if (!grid && top === more) throw boardTooLarge(press, choice, heightUnder(press, top));
      pages.push({ body: grid ? stack([top, grid.draw()], ABOVE_BOARDS) : top });
      for (const scale of grid?.scales ?? []) boards.push({ ...supply.at(boards.length), scale });
      top = more;
    }
    return { pages: pages.with(0, { ...pages[0], bookmarks: [choice.entry.title] }), boards };
  });
}

/** Fills the rest of the last page with boards of the first of the games that fits there. */
export function withSpareBoards(
  press: Press,
  pages: readonly Page[],
  choices: readonly Choice[],
  name: string,
): Page[] {
  const last = pages.at(-1);
  if (!last) return [];
  for (const choice of choices) {
    const supply = boardSupply(press, choice, name);
    const top = stack([last.body, moreBoardsHeader(press, supply)], ABOVE_SPARE_BOARDS);
    const height = heightUnder(press, top);
    const grid = height > LEAST_SPARE_HEIGHT && boardGrid(press, supply, 0, height);
    if (grid) return pages.with(-1, { ...last, body: stack([top, grid.draw()], ABOVE_BOARDS) });
  }
  return [...pages];
}

function moreBoardsHeader(press: Press, { voice }: BoardSupply): Block {
  return press.header(voice.say(phrase('more-boards')), { size: TYPE.subtitle });
}

const heightUnder = (press: Press, top: Block): number => press.height - top.height - ABOVE_BOARDS;

/** The top of each page of rules, in the roomiest style that leaves the boards as they were. */
function rulesPages(
  press: Press,
  choice: Choice,
  supply: BoardSupply,
  laterHeader: Block,
): Block[] {
  const header = gameHeader(press, supply.voice, choice);
  const panels = panelsOf(choice);
  const blocksIn = (style: RulesStyle): Block[] =>
    rulesBlocks(press, supply.voice, choice, panels, style);
  const scalesUnder = (top: Block): readonly number[] =>
    boardGrid(press, supply, 0, heightUnder(press, top))?.scales ?? [];

  const [tightest, ...roomier] = RULES_STYLES;
  let tops = paginate(press, header, laterHeader, blocksIn(tightest));
  if (tops.length > 1) return tops;
  const needed = scalesUnder(tops[0]);
  for (const style of roomier) {
    const top = stack([header, ...blocksIn(style)], style.gap + 0.6);
    const scales = scalesUnder(top);
    const keepsRoom = (scale: number, index: number): boolean =>
      scale >= Math.min(0.99 * needed[index], AMPLE_ROOM);
    if (top.height > press.height || scales.length !== needed.length || !scales.every(keepsRoom))
      break;
    tops = [top];
  }
  return tops;
}

/** The rules fit one page unless the paper is small or the words are many. */
function paginate(
  press: Press,
  header: Block,
  laterHeader: Block,
  blocks: readonly Block[],
): Block[] {
  const tops = [header];
  for (const block of blocks) {
    const longer = stack([tops[tops.length - 1], block], GAP);
    if (longer.height <= press.height) tops[tops.length - 1] = longer;
    else tops.push(stack([laterHeader, block], GAP));
  }
  if (tops.every(({ height }) => height <= press.height)) return tops;
  throw new UserError(
    `the rules are too long for ${press.paper.name} paper; shorten them or choose a larger paper`,
  );
}
