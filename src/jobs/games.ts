import { demand, within } from '../base/errors.ts';
import { sortBy } from '../base/lists.ts';
import { setting } from '../base/notice.ts';
import { Random } from '../base/random.ts';
import { applyOptions, findEntries, takes, type Choice } from '../catalogue/choices.ts';
import type { Catalogue, Entry } from '../catalogue/entry.ts';
import type { Listing } from '../catalogue/listings.ts';
import { playerCount } from '../catalogue/summary.ts';
import type { Template } from '../catalogue/template.ts';
import { isGame } from '../games/blank.ts';
import type { Host } from './host.ts';
import type { Settings } from './settings.ts';

/** A name for the files of some games. */
export function stemFor(choices: readonly Choice[]): string {
  return choices.length === 1 ? choices[0].entry.id : 'games';
}

/** For a document of many games, in which one that cannot be solved is no reason to stop. */
export function canHavePuzzles(host: Host, choice: Choice): boolean {
  const { title, source } = choice.entry;
  const isForMore = choice.overrides.players !== undefined && playerCount(choice) > 2;
  const reason = isGame(source) ? isForMore && 'only games for two are solved' : 'it has no engine';
  if (reason) host.tell(`${title} has no puzzles, because ${reason}.`);
  return !reason;
}

/** The seed may move a game this many places in the list of favorites. */
const SHUFFLE = 7;

export interface RankedListing extends Listing {
  /** 0 for the game that is most wanted. */
  readonly rank: number;
}

export function youngestOf(
  { players = [], age }: Settings,
  template: Template,
): number | undefined {
  const ages = [...players.map((player) => player.age), age].filter((each) => each !== undefined);
  return ages.length > 0 ? Math.min(...ages) : template.age;
}

/** A longer trip gets more games, and more of each: 3 for half an hour, 5 for two, 7 for four. */
const gameCount = (minutes: number): number => Math.max(2, Math.ceil(Math.sqrt(minutes / 5)));

/** Each of `names` may be a list with commas. */
export function namedGames(catalogue: Catalogue, names: readonly string[]): Entry[] {
  const named = names.flatMap((each) => each.split(/[,;]/)).filter((name) => name.trim() !== '');
  demand(named.length > 0, 'name a game, or "all"');
  return findEntries(catalogue, named);
}

/** The games of a pack, in the order to print them. */
export function gamesOf(
  host: Host,
  template: Template,
  settings: Settings,
  seed: string,
): RankedListing[] {
  const { catalogue } = host;
  const { games: names } = settings;
  const listed =
    names &&
    within(setting('games'), () => namedGames(catalogue, names)).map(
      (entry) =>
        template.games.find((each) => each.entry === entry) ?? { entry, overrides: entry.options },
    );
  const age = youngestOf(settings, template);
  const isPicked = !listed && template.picksGames;
  const games = isPicked ? picked(catalogue, template, settings, seed) : (listed ?? template.games);
  const tooHard = games.filter(({ entry }) => entry.age > (age ?? Infinity));
  if (tooHard.length > 0 && age !== template.age) {
    const titles = tooHard.map(({ entry }) => `${entry.title} (${entry.age}+)`);
    host.tell(`A player of ${age} may need help with ${titles.join(', ')}.`);
  }
  const ranked = applyOptions(catalogue, games, settings.set ?? []).map((game, rank) => ({
    ...game,
    rank,
  }));
  // From simple to deep: by the age that a game needs, and then by its length.
  return isPicked
    ? sortBy(
        sortBy(ranked, ({ entry }) => entry.minutes),
        ({ entry }) => entry.age,
      )
    : ranked;
}

/** From the template's favorites, the most wanted first. */
function picked(
  catalogue: Catalogue,
  template: Template,
  settings: Settings,
  seed: string,
): Listing[] {
  const { games } = template;
  const age = Math.max(
    youngestOf(settings, template) ?? Infinity,
    Math.min(...games.map(({ entry }) => entry.age)),
  );
  const suitable = games.filter(({ entry }) => entry.age <= age);

  const random = new Random(seed, 'games');
  const liked = sortBy(suitable, (game) => suitable.indexOf(game) + random.between(0, SHUFFLE));
  // A game that the user gave an option for is plainly wanted, whatever its age.
  const others = catalogue.entries.map((entry) => ({ entry, overrides: entry.options }));
  const wanted = (settings.set ?? []).flatMap(
    (typed) => [...liked, ...games, ...others].find((game) => takes(game, typed)) ?? [],
  );
  const minutes = settings.minutes ?? template.minutes ?? 60;
  // A placemat takes the first of them that fit.
  const count = template.kind === 'placemat' ? Infinity : gameCount(minutes);
  return [...new Set([...wanted, ...liked])].slice(0, Math.max(count, new Set(wanted).size));
}
