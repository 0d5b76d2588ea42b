import { rotated } from '../../base/lists.ts';
import type { Choice } from '../../catalogue/choices.ts';
import { coloringPicture } from '../coloring/scenes.ts';
import { withSpareBoards } from '../game/spare-boards.ts';
import { stack } from '../layout/block.ts';
import type { Page, PageContext } from '../layout/page-context.ts';
import { playedGames, type PackPlan } from './plan.ts';

const ABOVE_PICTURE = 6;

/** A picture's least and greatest height, as shares of its width. */
const FLATTEST = 0.25;
const TALLEST = 1.4;

/** What may fill the rest of a page: boards of one of some games or, for a child alone, a picture to color. */
export type Filler = readonly Choice[] | 'picture';

/** The games take turns. */
export function fillerOf(plan: PackPlan, turn: number): Filler {
  const choices = playedGames(plan).map(({ choice }) => choice);
  return plan.ages.length > 1 && choices.length > 0 ? rotated(choices, turn) : 'picture';
}

/** `place` counts the pages that were filled before this one, so that no two are filled alike. */
export function filled(context: PageContext, page: Page, filler: Filler, place: number): Page {
  if (filler !== 'picture') return withSpareBoards(context, page, filler, `page ${place}`);
  const above = page.body.height > 0 ? [page.body] : [];
  const room = context.height - page.body.height - ABOVE_PICTURE * above.length;
  if (room < FLATTEST * context.width) return page;
  const height = Math.min(room, TALLEST * context.width);
  const { seed = '', volume = 1 } = context.setup;
  // The cover has the volume's own picture.
  const picture = coloringPicture(context, height, seed, volume + place);
  return { ...page, body: stack([...above, picture], ABOVE_PICTURE) };
}
