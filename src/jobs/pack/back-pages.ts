import { groupBy, maxBy } from '../../base/lists.ts';
import type { Pack } from '../../pages/pack/pack.ts';
import { puzzlesInOrder, type PackPlan } from '../../pages/pack/plan.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';

/** The share of a pack that hints and answers may take. */
const MOST_AT_THE_BACK = 1 / 4;

/** Each child keeps this many winning moves, which fill a row. */
const FEWEST_ENDGAMES = 2;

/** A pack grows by this many pages of boards or pictures sooner than lose anything. */
const MOST_ADDED = 3;

/**
 * The pack with few enough hints and answers. Winning moves have much the longest keys, so they go
 * first, and then the hints. Where even that is not enough, as in large print, the hints stay.
 */
export function withShortBack(
  layOut: (plan: PackPlan) => Pack,
  plan: PackPlan,
  maxPages: number,
): Pack {
  const isShort = ({ backPages, pageCount }: Pack): boolean =>
    backPages <= MOST_AT_THE_BACK * pageCount;
  const pack = layOut(plan);
  if (isShort(pack)) return pack;
  const minPages = pack.backPages / MOST_AT_THE_BACK;
  if (minPages <= Math.min(maxPages, pack.pageCount + MOST_ADDED))
    return layOut({ ...plan, minPages });
  const spare = spareEndgames(plan);
  if (spare.length > 0) {
    const games = plan.games.map((game) => ({
      ...game,
      puzzles: game.puzzles.filter((puzzle) => !spare.includes(puzzle)),
    }));
    return withShortBack(layOut, { ...plan, games }, maxPages);
  }
  const bare = layOut({ ...plan, sections: plan.sections.filter((each) => each !== 'hints') });
  return isShort(bare) ? bare : pack;
}

/** The last few of the child who has the most. */
function spareEndgames(plan: PackPlan): Puzzle[] {
  const endgames = puzzlesInOrder(plan).filter(({ kind }) => kind === 'winning-move');
  const lists = [[], ...groupBy(endgames, ({ owner }) => owner?.place).values()];
  return maxBy(lists, ({ length }) => length)
    .slice(FEWEST_ENDGAMES)
    .slice(-FEWEST_ENDGAMES);
}
