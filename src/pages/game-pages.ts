import { UserError, within } from '../base/errors.ts';
import { memoize, range } from '../base/lists.ts';
import { phrase } from '../base/phrase.ts';
import { Random } from '../base/random.ts';
import type { Choice } from '../catalogue/choices.ts';
import { blankBoard, isGame } from '../games/blank.ts';
import type { BlankBoard } from '../games/blank.ts';
import { allOptions } from '../games/position.ts';
import { stack } from './block.ts';
import type { Block } from './block.ts';
import { boardGrid, MOST_ON_A_PAGE } from './board-grid.ts';
import type { BoardSupply } from './board-grid.ts';
import type { Page, Press } from './press.ts';
import { gameHeader, panelsOf, rulesBlocks } from './rules-block.ts';
import { RULES_STYLES, TYPE } from './style.ts';
import type { RulesStyle } from './style.ts';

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
    const supply = supplyOf(press, choice);

    const more = moreBoardsHeader(press, supply);
    const tops = rulesPages(press, choice, supply, more);
    const pages: Page[] = tops.slice(0, -1).map((body) => ({ body }));
    const boards: PrintedBoard[] = [];
    let top = tops[tops.length - 1];
    while (pages.length < (wanted.pages ?? 1) || boards.length < (wanted.boards ?? 1)) {
      const grid = boardGrid(
        press,
        supply,
        boards.length,
        press.height - top.height - ABOVE_BOARDS,
      );
      if (!grid && top === more) throw tooLarge(press, choice, heightUnder(press, top));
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
    const supply = supplyOf(press, choice, name);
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

/** `name` picks the stream, so that spare boards differ from those on the game's page. */
function supplyOf(press: Press, { entry, chosen }: Choice, name = 'board'): BoardSupply {
  const firstStyle = new Random(press.seed, entry.id, name).integer(0, 11);
  const at = memoize((index: number): BlankBoard => {
    const random = new Random(press.seed, entry.id, name, index);
    const draw = (): BlankBoard => blankBoard(entry.source, chosen, random, firstStyle + index);
    if (!isGame(entry.source) || !entry.source.vary) return draw();
    // Options that vary by seed have few values, so chance alone would repeat a board on a page.
    const recent = range(index)
      .slice(-MOST_ON_A_PAGE)
      .map((each) => JSON.stringify(at(each).facts));
    const tries = range(5).map(draw);
    return tries.find(({ facts }) => !recent.includes(JSON.stringify(facts))) ?? tries[0];
  });
  return { voice: press.voice.forGame(entry, chosen), at };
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

/** Looks for the largest board that would fit, one option at a time. */
function tooLarge(press: Press, { entry, chosen }: Choice, height: number): UserError {
  const fits = (options: Choice['chosen']): boolean => {
    try {
      return boardGrid(press, supplyOf(press, { entry, chosen: options }), 0, height) !== undefined;
    } catch (error) {
      if (error instanceof UserError) return false;
      throw error;
    }
  };
  const problem = `the board does not fit ${press.paper.name} paper with 9 mm to write in each space.`;
  for (const [name, value] of Object.entries(allOptions(entry.source, chosen))) {
    const spec = entry.source.options[name];
    for (let next = spec.smaller?.(value); next !== undefined; next = spec.smaller?.(next)) {
      if (fits({ ...chosen, [name]: next }))
        return new UserError(`${problem} The largest that does is ${name}=${String(next)}.`);
    }
  }
  return new UserError(`${problem} Choose a larger paper.`);
}
