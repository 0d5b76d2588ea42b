import { OLDEST } from '../base/limits.ts';
import { range, sortBy } from '../base/lists.ts';
import { Random } from '../base/random.ts';
import { applyOptions, takes } from '../catalogue/choices.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import type { Listing } from '../catalogue/listings.ts';
import type { Template } from '../catalogue/template.ts';
import { isGame } from '../games/blank.ts';
import { agesOf, youngestOf } from './players.ts';
import type { Settings } from './settings.ts';

/** The seed may move a game this many places in the list of favorites. */
const SHUFFLE = 14;

/** A game moves down so many places for each year by which a pair is older than it. */
const PLACES_A_YEAR = 4;

/** From this age on, children are not told apart. */
const AGE_FOR_ANY_GAME = 8;

/** A game for this many years younger no longer opens a pack. */
const OUTGROWN = 2;

/** If the games for their age would each have to last longer, children get some for a year older. */
const MOST_MINUTES_A_GAME = 60;

/** Players whose age nobody gave may have any game, and lean to none. */
const UNKNOWN_AGE = Infinity;

/** A child alone gets more pages for each game, and so this share of the usual number. */
const SHARE_ALONE = 0.65;

const FOR_THREE = 'players=3';

/** A longer trip gets more games, and more of each: 3 for half an hour, 5 for two, 7 for four. */
const gameCount = (minutes: number): number => Math.max(2, Math.ceil(Math.sqrt(minutes / 5)));

/** From the template's favorites, the most wanted first. Each volume prefers what the earlier ones lacked. */
export function pickedGames(
  catalogue: Catalogue,
  template: Template,
  settings: Settings,
  seed: string,
): Listing[] {
  const { games } = template;
  const minutes = settings.minutes ?? template.minutes ?? 60;
  const ages = pairAges(template, settings);
  const wantsPaperRival =
    settings.players?.length === 1 &&
    (settings.kind ?? template.puzzles.kinds).includes('beat-the-page');
  const usualCount = Math.ceil(gameCount(minutes) * (wantsPaperRival ? SHARE_ALONE : 1));
  // A game that the user gave an option for is plainly wanted, whatever its age.
  const others = catalogue.entries.map((entry) => ({ entry, overrides: entry.options }));
  const earlier: Listing[] = [];
  let picked: Listing[] = [];
  for (const volume of range(settings.volume ?? 1)) {
    const favorites = ages.map((age) => {
      const random = new Random(seed, 'games', volume, age);
      const places = (game: Listing): number =>
        games.indexOf(game) + random.between(0, SHUFFLE) + PLACES_A_YEAR * yearsBelow(age, game);
      const uses = ({ entry }: Listing): number =>
        earlier.filter((each) => each.entry === entry).length;
      const lacksRival = ({ entry: { source } }: Listing): number =>
        Number(wantsPaperRival && !(isGame(source) && source.paneling));
      return { age, liked: sortBy(sortBy(sortBy(games, places), uses), lacksRival) };
    });
    const suitable = inTurns(
      favorites.map(({ age, liked }) => liked.filter(({ entry }) => entry.age <= age)),
    );
    const [{ age: oldest, liked }] = favorites;
    const stretch = liked.filter(({ entry }) => entry.age === oldest + 1);
    const lacking = Math.floor(minutes / MOST_MINUTES_A_GAME) - suitable.length;
    const wanted = (settings.set ?? []).flatMap(
      (typed) => [...suitable, ...games, ...others].find((game) => takes(game, typed)) ?? [],
    );
    const first = [...new Set([...wanted, ...gameForThree(catalogue, template, settings, wanted)])];
    const rest = [...suitable, ...stretch.slice(0, Math.max(0, lacking))].filter(
      ({ entry }) => !first.some((game) => game.entry === entry),
    );
    // A placemat takes the first of them that fit.
    const count = template.kind === 'placemat' ? Infinity : usualCount;
    picked = [...first, ...rest].slice(0, Math.max(count, first.length));
    earlier.push(...picked);
  }
  return picked;
}

const yearsBelow = (age: number, { entry }: Listing): number =>
  age === UNKNOWN_AGE ? 0 : Math.max(0, Math.min(age, AGE_FOR_ANY_GAME) - entry.age);

/** The age of each pair's younger player, oldest first. Outside a pack, everyone shares the games. */
function pairAges(template: Template, settings: Settings): number[] {
  const simplest = Math.min(...template.games.map(({ entry }) => entry.age));
  const ages = template.kind === 'pack' ? agesOf(settings, template) : [];
  const [, ...younger] = sortBy(ages, (age = OLDEST) => -age);
  const all = younger.length > 0 ? younger : [youngestOf(settings, template)];
  return [...new Set(all.map((age = UNKNOWN_AGE) => Math.max(age, simplest)))];
}

/** The first of each list, then the next of each that is not yet taken, and so on. */
function inTurns<T>(lists: readonly (readonly T[])[]): T[] {
  const taken = new Set<T>();
  for (const _ of lists.flat()) {
    for (const list of lists) {
      const next = list.find((item) => !taken.has(item));
      if (next) taken.add(next);
    }
  }
  return [...taken];
}

/** One that three players can all play at once, if the oldest can lead it. It has no puzzles. */
function gameForThree(
  catalogue: Catalogue,
  template: Template,
  settings: Settings,
  wanted: readonly Listing[],
): Listing[] {
  const ages = agesOf(settings, template);
  if (ages.length !== 3 || template.kind !== 'pack' || !template.sections.includes('games'))
    return [];
  const game = template.games.find(
    (each) => takes(each, FOR_THREE) && ages.some((age = Infinity) => age >= each.entry.age),
  );
  if (!game || wanted.includes(game) || game.overrides.players !== undefined) return [];
  return applyOptions(catalogue, [{ ...game, slots: [] }], [FOR_THREE]);
}

/** From simple to deep, by age and then by length; but what the youngest has outgrown comes last. */
export function inPlayingOrder<L extends Listing>(games: readonly L[], youngest = 0): L[] {
  const outgrown = Math.min(youngest, AGE_FOR_ANY_GAME) - OUTGROWN;
  const byLength = sortBy(games, ({ entry }) => entry.minutes);
  return sortBy(
    sortBy(byLength, ({ entry }) => entry.age),
    ({ entry }) => Number(entry.age <= outgrown),
  );
}
