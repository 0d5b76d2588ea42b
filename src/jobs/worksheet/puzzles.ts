import { chunks, groupBy, range } from '../../base/lists.ts';
import { counted } from '../../base/names.ts';
import type { Listing } from '../../catalogue/listings.ts';
import type { Template } from '../../catalogue/template.ts';
import { levelsFor, type Difficulty } from '../../puzzles/levels.ts';
import { identityOf, type Puzzle } from '../../puzzles/puzzle.ts';
import { TooFewPuzzles } from '../../puzzles/search/finder.ts';
import { easiestFirst } from '../../puzzles/search/sets.ts';
import type { Host } from '../host.ts';
import { readLeftOut } from '../leave-out.ts';
import { fewerOf, findPuzzleSets } from '../puzzles.ts';
import type { Settings } from '../settings.ts';
import { overlaps, type Seat } from './seats.ts';

/** More overlaps than this are counted and not named. */
const MOST_OVERLAPS_NAMED = 5;

/** One game, with the puzzles of each version. */
export interface GamePuzzles {
  readonly choice: Listing;
  readonly puzzles: ReadonlyMap<string, readonly Puzzle[]>;
}

export function difficultyOf(
  game: Listing,
  template: Template,
  { difficulty }: Settings,
): readonly Difficulty[] {
  return difficulty ? [difficulty] : (game.difficulty ?? template.puzzles.difficulty);
}

/** Finds the puzzles of every version of every game. */
export async function classPuzzles(
  host: Host,
  template: Template,
  settings: Settings,
  games: readonly Listing[],
  seats: readonly Seat[],
): Promise<GamePuzzles[]> {
  const { puzzles: usual } = template;
  const letters = Math.min(
    seats.length,
    settings.versions === 'each' ? 1 : (settings.versions ?? 1),
  );
  const versions = versionsFor(seats, letters);
  const sets = games.flatMap((choice) => {
    const count = settings.count ?? choice.count ?? usual.countFor.get(choice.entry) ?? usual.count;
    const difficulty = difficultyOf(choice, template, settings);
    return versions.map(({ seed, level }) => ({
      choice,
      seed,
      levels: levelsFor(level ?? difficulty, count),
    }));
  });
  const leaveOut = [...readLeftOut(host, settings, template).values()];
  const { maxNodes, count } = settings;
  const askForFewer =
    letters > 1 ? fewerOf('versions', letters) : count ? fewerOf('count', count) : undefined;
  const found = await findPuzzleSets(host, sets, { maxNodes, leaveOut, askForFewer });
  const byGame = chunks(found, versions.length).map((own, game): GamePuzzles => ({
    choice: games[game],
    puzzles: new Map(
      versions.flatMap(({ version }, index) =>
        version ? [[version, easiestFirst(own[index])]] : [],
      ),
    ),
  }));
  if (settings.versions === 'each') for (const game of byGame) tellOverlaps(host, game, seats);
  return byGame;
}

/**
 * The sets to find, so that no student's level changes another's sheet. Each level has its own
 * seed, and a letter that nobody has at that level still takes its puzzles from the stream.
 */
function versionsFor(
  seats: readonly Seat[],
  letters: number,
): (Pick<Seat, 'seed' | 'level'> & { readonly version?: string })[] {
  const placed = seats.map((seat, index) => ({ ...seat, place: index % letters }));
  const streams = groupBy(placed, ({ seed, level }) => JSON.stringify([seed, level]));
  return [...streams.values()].flatMap((sharing) => {
    const [{ seed, level }] = sharing;
    return range(1 + Math.max(...sharing.map(({ place }) => place))).map((place) => ({
      seed: level ? `${seed} ${level}` : seed,
      level,
      version: sharing.find((seat) => seat.place === place)?.version,
    }));
  });
}

function tellOverlaps(host: Host, { choice, puzzles }: GamePuzzles, seats: readonly Seat[]): void {
  const groups = overlaps(
    seats.map(({ name, version }) => ({
      name,
      identities: (puzzles.get(version) ?? []).map(identityOf),
    })),
  );
  if (groups.length === 0) return;
  const named = groups.slice(0, MOST_OVERLAPS_NAMED).map((names) => names.join(' and '));
  const more =
    groups.length > named.length
      ? `; and ${counted(groups.length - named.length, 'more group')}`
      : '';
  host.tell(
    `${choice.entry.title} has a small pool of puzzles, so some sheets overlap. ` +
      `These have a puzzle in common, perhaps turned or mirrored: ${named.join('; ')}${more}.`,
  );
}

/** For each game, a puzzle to project. It is on no sheet, unless the sheets have used up the pool. */
export async function sharedPuzzles(
  host: Host,
  template: Template,
  settings: Settings,
  byGame: readonly GamePuzzles[],
  seed: string,
): Promise<Puzzle[]> {
  const options = { maxNodes: settings.maxNodes, isSilent: true };
  const unwanted = [...readLeftOut(host, settings, template).values()];
  const found: Puzzle[] = [];
  for (const { choice, puzzles } of byGame) {
    const [, middle] = levelsFor(difficultyOf(choice, template, settings), 3);
    const sets = [{ choice, seed: `${seed} projector`, levels: [middle] }];
    const leaveOut = [...unwanted, ...[...puzzles.values()].flat()];
    const [[puzzle]] = await findPuzzleSets(host, sets, { ...options, leaveOut }).catch(
      (error: unknown) => {
        if (!(error instanceof TooFewPuzzles)) throw error;
        host.tell(
          `The puzzle of ${choice.entry.title} to project is also on a sheet, since there are no others.`,
        );
        return findPuzzleSets(host, sets, { ...options, leaveOut: unwanted });
      },
    );
    found.push(puzzle);
  }
  return found;
}
