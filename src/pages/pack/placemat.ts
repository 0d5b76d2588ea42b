import { chunks, memoize } from '../../base/lists.ts';
import type { Choice } from '../../catalogue/choices.ts';
import { briefRules } from '../../catalogue/summary.ts';
import { scaleShapes } from '../../scene/transform.ts';
import { balloon, sun } from '../coloring/doodles.ts';
import { boardGrid } from '../game/board-grid.ts';
import { boardSupply, type BoardSupply } from '../game/board-supply.ts';
import { decoration, framed, inBox, row, stack, tagged, type Block } from '../layout/block.ts';
import type { Page, PageContext } from '../layout/page-context.ts';
import { ACCENT } from '../layout/style.ts';
import { hollowTitle } from './cover.ts';

const MOST_ON_A_PLACEMAT = 4;

const GAP = 3.5;
const PADDING = 3;
const BANNER = 19;

/** A panel this much wider than it is high has its boards beside its words. */
const WIDE = 1.5;

/** The shares of a wide panel that are tried for its words. */
const WORD_SHARES = [0.45, 0.56, 0.66];

const ENOUGH_ROOM = 10;

/** One page with as many games as have room to be played. Those that come first are tried first. */
export function placematPage(
  context: PageContext,
  title: string,
  choices: readonly Choice[],
): { page: Page; printed: Choice[] } {
  const top = banner(context, title);
  const supplyOf = memoize((choice: Choice) => bareSupply(context, choice));
  for (let count = Math.min(MOST_ON_A_PLACEMAT, choices.length); count > 0; count--) {
    const columns = count === MOST_ON_A_PLACEMAT ? 2 : 1;
    const width = (context.width - GAP * (columns - 1)) / columns;
    const height = (context.height - top.height) / (count / columns) - GAP;
    const panels = new Map<Choice, Block>();
    for (const choice of choices) {
      const made = panels.size < count && panel(context, choice, supplyOf(choice), width, height);
      if (made) panels.set(choice, made);
    }
    if (panels.size < count) continue;
    const rows = chunks([...panels.values()], columns).map((inRow) => row(inRow, GAP));
    return {
      page: { body: stack([top, ...rows], GAP), bookmarks: [title], number: 'none' },
      printed: [...panels.keys()],
    };
  }
  throw context.tooLarge(`a placemat with ${choices[0].entry.id}`);
}

/** A line for the winner's name is the first thing to go on so full a page. */
function bareSupply(context: PageContext, choice: Choice): BoardSupply {
  const supply = boardSupply(context, choice);
  return {
    ...supply,
    enoughRoom: ENOUGH_ROOM * context.style.zoom,
    at(index) {
      const board = supply.at(index);
      return {
        ...board,
        aids: board.aids.filter(({ kind }) => kind !== 'winner' && kind !== 'scores'),
      };
    },
  };
}

function banner(context: PageContext, title: string): Block {
  const middle = [BANNER / 2, BANNER / 2] as const;
  const [left, right] = [
    scaleShapes(sun(), BANNER / 4.4, middle),
    scaleShapes(balloon(), BANNER / 4.6, [BANNER / 2, 0.42 * BANNER]),
  ].map((shapes) => decoration(BANNER, BANNER, shapes));
  return row([left, hollowTitle(context, title, context.width - 2 * BANNER, 44), right]);
}

function panel(
  context: PageContext,
  { entry }: Choice,
  supply: BoardSupply,
  outerWidth: number,
  outerHeight: number,
): Block | undefined {
  const { type } = context;
  const [width, height] = [outerWidth - 2 * PADDING, outerHeight - 2 * PADDING];
  const isWide = width > WIDE * height;
  for (const share of isWide ? WORD_SHARES : [1]) {
    const style = { width: share * width };
    const title = type.text(entry.title, {
      ...style,
      size: 'listed',
      bold: true,
      role: 'heading',
      hue: ACCENT,
    });
    const words = stack([title, type.text(briefRules(supply.translator, entry), style)], 0.5);
    const [across, down] = isWide
      ? [width - words.width - GAP, height]
      : [width, height - words.height - GAP];
    const grid = words.height <= height && boardGrid(context, supply, 0, across, down);
    if (!grid) continue;
    const content = (isWide ? row : stack)([words, grid.draw()], GAP);
    const frame = { stroke: { width: 1.4, hue: ACCENT }, corner: 4 } as const;
    return tagged('section', framed(inBox(content, width, height), [PADDING, PADDING], frame));
  }
  return undefined;
}
