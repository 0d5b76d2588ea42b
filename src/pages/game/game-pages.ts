import { within } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import type { Choice } from '../../catalogue/choices.ts';
import type { BlankBoard } from '../../games/blank.ts';
import { stack, type Block } from '../layout/block.ts';
import { flow, leastWasteful } from '../layout/flow.ts';
import type { Page, PageContext } from '../layout/page-context.ts';
import type { RulesStyle } from '../layout/style.ts';
import { boardGrid } from './board-grid.ts';
import { boardSupply, type BoardSupply } from './board-supply.ts';
import { panelsOf, rulesRun, withOtherExamples } from './rules-block.ts';
import { boardTooLarge } from './too-large.ts';

/** Boards with more room than this can spare some for larger rules. */
const AMPLE_ROOM = 15;
export const ABOVE_BOARDS = 4.5;

export interface PrintedBoard extends BlankBoard {
  readonly scale: number;
}

export interface GamePage extends Page {
  readonly boards: readonly PrintedBoard[];
}

/** A game's rules, and then as many pages of blank boards as anyone asks for. */
export class GamePages {
  private readonly supply: BoardSupply;
  private readonly made: GamePage[] = [];

  constructor(
    private readonly context: PageContext,
    readonly choice: Choice,
  ) {
    this.supply = boardSupply(context, choice);
  }

  /** The fewest pages that are `pages` or more and hold `boards` or more. */
  take({ pages = 1, boards = 1 }: { pages?: number; boards?: number } = {}): GamePage[] {
    return within(this.choice.entry.id, () => {
      if (this.made.length === 0) this.addRules();
      let count = 0;
      for (let held = 0; count < pages || held < boards; count++) {
        if (count === this.made.length) this.addBoards();
        held += this.made[count].boards.length;
      }
      return this.made.slice(0, count);
    });
  }

  private addRules(): void {
    const { context, choice } = this;
    const panels = panelsOf(choice);
    const pagesIn = (style: RulesStyle): Page[] =>
      flow(context, [rulesRun(context, choice, panels, style)]);
    const layouts = withOtherExamples(this.roomiest(pagesIn)).map(
      (style) => () =>
        pagesIn(style).map((page, index, { length }): GamePage => ({
          ...page,
          boards: [],
          ...(index === length - 1 ? this.withBoards(page.body) : {}),
        })),
    );
    this.made.push(...leastWasteful(context, layouts));
  }

  private addBoards(): void {
    const { context } = this;
    const top = moreBoardsHeader(context, this.supply);
    const page = this.withBoards(top);
    if (!page) throw boardTooLarge(context, this.choice, heightUnder(context, top));
    this.made.push(page);
  }

  private withBoards(top: Block): GamePage | undefined {
    const { context, supply } = this;
    const first = this.made.flatMap(({ boards }) => boards).length;
    const grid = boardGrid(context, supply, first, context.width, heightUnder(context, top));
    if (!grid) return undefined;
    return {
      body: stack([top, grid.draw()], ABOVE_BOARDS),
      boards: grid.scales.map((scale, index) => ({ ...supply.at(first + index), scale })),
    };
  }

  /** The roomiest style that leaves the boards as they were. */
  private roomiest(pagesIn: (style: RulesStyle) => Page[]): RulesStyle {
    const { context, supply } = this;
    const scalesUnder = ([{ body }]: readonly Page[]): readonly number[] =>
      boardGrid(context, supply, 0, context.width, heightUnder(context, body))?.scales ?? [];

    const [tightest, ...roomier] = context.style.rules;
    if (roomier.length === 0) return tightest;
    const pages = pagesIn(tightest);
    if (pages.length > 1) return tightest;
    const needed = scalesUnder(pages);
    const keepsRoom = (scale: number, index: number): boolean =>
      scale >= Math.min(0.99 * needed[index], AMPLE_ROOM);
    let best = tightest;
    for (const style of roomier) {
      const larger = pagesIn(style);
      const scales = scalesUnder(larger);
      if (larger.length > 1 || scales.length !== needed.length || !scales.every(keepsRoom)) break;
      best = style;
    }
    return best;
  }
}

export function moreBoardsHeader(context: PageContext, { translator }: BoardSupply): Block {
  return context.header(translator.say(phrase('more-boards')), { size: 'subtitle' });
}

export const heightUnder = (context: PageContext, top: Block): number =>
  context.height - top.height - ABOVE_BOARDS;
