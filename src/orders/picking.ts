import { demand, within } from '../base/errors.ts';
import { sortBy } from '../base/lists.ts';
import { Random } from '../base/random.ts';
import { applySettings, findEntries, takes } from '../catalogue/choices.ts';
import type { Listing } from '../catalogue/listings.ts';
import type { Template } from '../catalogue/template.ts';
import type { Settings } from './settings.ts';
import type { Workshop } from './workshop.ts';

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

/** The games of a pack, in the order to print them. */
export function gamesOf(
  shop: Workshop,
  template: Template,
  settings: Settings,
  seed: string,
): RankedListing[] {
  const { catalogue } = shop;
  const named = settings.games
    ?.flatMap((names) => names.split(/[,;]/))
    .filter((name) => name.trim() !== '');
  demand(named?.length !== 0, 'name a game, or "all"');
  const listed = named
    ? within('--games', () => findEntries(catalogue, named)).map(
        (entry) =>
          template.games.find((each) => each.entry === entry) ?? { entry, chosen: entry.options },
      )
    : undefined;
  const age = youngestOf(settings, template);
  const isPicked = !listed && template.picksGames;
  const games = isPicked ? picked(template, settings, seed) : (listed ?? template.games);
  const tooHard = games.filter(({ entry }) => entry.age > (age ?? Infinity));
  if (tooHard.length > 0 && age !== template.age) {
    const titles = tooHard.map(({ entry }) => `${entry.title} (${entry.age}+)`);
    shop.tell(`A player of ${age} may need help with ${titles.join(', ')}.`);
  }
  const ranked = applySettings(catalogue, games, settings.set ?? []).map((game, rank) => ({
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
function picked(template: Template, settings: Settings, seed: string): Listing[] {
  const { games } = template;
  const age = Math.max(
    youngestOf(settings, template) ?? Infinity,
    Math.min(...games.map(({ entry }) => entry.age)),
  );
  const suitable = games.filter(({ entry }) => entry.age <= age);

  const random = new Random(seed, 'games');
  const liked = sortBy(suitable, (game) => suitable.indexOf(game) + random.between(0, SHUFFLE));
  // A game that the user gave an option for is plainly wanted.
  const wanted = (settings.set ?? []).flatMap(
    (setting) => liked.find((game) => takes(game, setting)) ?? [],
  );
  const minutes = settings.minutes ?? template.minutes ?? 60;
  // A placemat takes the first of them that fit.
  const count = template.kind === 'placemat' ? Infinity : gameCount(minutes);
  return [...new Set([...wanted, ...liked])].slice(0, Math.max(count, new Set(wanted).size));
}
