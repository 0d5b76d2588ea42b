import { UserError } from '../../base/errors.ts';
import { range, sortBy } from '../../base/lists.ts';
import { counted } from '../../base/names.ts';
import { notice, setting } from '../../base/notice.ts';
import type { SectionName } from '../../catalogue/template-schema.ts';
import type { Pack } from '../../pages/pack/pack.ts';
import { puzzlesInOrder, type PackPlan, type PlannedGame } from '../../pages/pack/plan.ts';

/** One way to make a pack shorter. */
type Cut = (plan: PackPlan) => PackPlan;

/** The fullest pack that has `maxPages` or fewer. Games that the user named go last. */
export function cutToFit(
  layOut: (plan: PackPlan) => Pack,
  plan: PackPlan,
  maxPages: number,
  areGamesNamed: boolean,
): Pack {
  const after = (cuts: readonly Cut[]): Pack => layOut(cuts.reduce((rest, cut) => cut(rest), plan));
  const all = cutsOf(plan, areGamesNamed);
  let made: Cut[] = [];
  let pack = after(made);
  while (pack.pageCount > maxPages) {
    if (made.length === all.length) {
      throw new UserError(
        notice`even with one game this takes ${pack.pageCount} pages; ${setting('maxPages')} must be ${pack.pageCount} or more`,
      );
    }
    made = all.slice(0, made.length + 1);
    pack = after(made);
  }
  // The last cut may have freed enough pages to take back an earlier one.
  for (const cut of made.slice(0, -1).toReversed()) {
    const fewer = made.filter((each) => each !== cut);
    const fuller = after(fewer);
    if (fuller.pageCount <= maxPages) [made, pack] = [fewer, fuller];
  }
  return pack;
}

/** In the order in which they are least missed. */
function cutsOf({ games, sections }: PackPlan, areGamesNamed: boolean): Cut[] {
  const leastWanted = sortBy(games, ({ rank }) => -rank);
  const gameCuts = (from: number, to: number): Cut[] =>
    leastWanted.filter(({ rank }) => rank >= from && rank < to).map(withoutGame);
  const picked = (from: number, to: number): Cut[] => (areGamesNamed ? [] : gameCuts(from, to));
  const arePuzzlesExtra = sections.includes('games');
  const mostPuzzles = Math.max(...games.map(({ puzzles }) => puzzles.length), 1);
  const halvings = range(Math.ceil(Math.log2(mostPuzzles))).map(
    (): Cut => (plan) => withHalfThePuzzles(plan),
  );
  return [
    withoutExtraBoards,
    ...(arePuzzlesExtra ? leastWanted.slice(0, -2).map(withoutPuzzlesOf) : []),
    ...picked(4, Infinity),
    without('contents'),
    ...picked(3, 4),
    without('scoreboard'),
    ...(arePuzzlesExtra ? [without('puzzles', 'hints', 'answers'), without('cover')] : []),
    ...gameCuts(1, areGamesNamed ? Infinity : 3),
    ...(arePuzzlesExtra ? [] : [...halvings, without('hints'), without('cover', 'title-page')]),
  ];
}

const withGames = (plan: PackPlan, change: (game: PlannedGame) => PlannedGame[]): PackPlan => ({
  ...plan,
  games: plan.games.flatMap(change),
});

const withoutExtraBoards: Cut = (plan) => ({
  ...withGames(plan, (game) => [{ ...game, pages: 1 }]),
  minutes: undefined,
  minPages: 1,
});

const withoutGame =
  ({ rank }: PlannedGame): Cut =>
  (plan) =>
    withGames(plan, (game) => (game.rank === rank ? [] : [game]));

const withoutPuzzlesOf =
  ({ rank }: PlannedGame): Cut =>
  (plan) =>
    withGames(plan, (game) => [game.rank === rank ? { ...game, puzzles: [] } : game]);

/** Every other one goes, so that each level keeps some. */
const withHalfThePuzzles: Cut = (plan) =>
  withGames(plan, (game) => [
    { ...game, puzzles: game.puzzles.filter((_, index) => index % 2 === 0) },
  ]);

const without =
  (...names: SectionName[]): Cut =>
  (plan) => ({
    ...plan,
    sections: plan.sections.filter((section) => !names.some((name) => name === section)),
  });

/** What the shorter plan lacks, in words. */
export function whatWasCut(whole: PackPlan, cut: PackPlan): string[] {
  const puzzles = puzzlesInOrder(whole).length - puzzlesInOrder(cut).length;
  const lost = whole.sections
    .filter((section) => typeof section === 'string')
    .filter((name) => !cut.sections.includes(name));
  return [
    ...whole.games
      .filter(({ rank }) => !cut.games.some((game) => game.rank === rank))
      .map(({ choice }) => choice.entry.title),
    ...(puzzles > 0 ? [counted(puzzles, 'puzzle')] : []),
    ...lost.filter((name) => name !== 'puzzles').map((name) => `the ${name}`),
  ];
}
