import { demand } from '../../base/errors.ts';
import { range, rotated, sortBy, sum } from '../../base/lists.ts';
import { notice, setting } from '../../base/notice.ts';
import type { Listing, Slot } from '../../catalogue/listings.ts';
import type { Template } from '../../catalogue/template.ts';
import type { Level } from '../../games/ideas.ts';
import { levelsFor, type Difficulty } from '../../puzzles/levels.ts';
import { puzzleOfCode, puzzleOfPosition } from '../../puzzles/proving.ts';
import { twinOf, type Puzzle } from '../../puzzles/puzzle.ts';
import { easiestFirst } from '../../puzzles/search/sets.ts';
import { canHavePuzzles } from '../games.ts';
import type { Host } from '../host.ts';
import type { LeftOut } from '../leave-out.ts';
import { findPuzzleSets } from '../puzzles.ts';
import type { Settings } from '../settings.ts';

/** A listed puzzle that is also left out gives its place to a new one of its level. */
function withoutLeftOut(
  host: Host,
  slots: NonNullable<Listing['slots']>,
  leftOut: LeftOut,
): NonNullable<Listing['slots']> {
  const isLeftOut = twinOf([...leftOut.values()]);
  return slots.map((slot) => {
    if (slot.source !== 'code' || !isLeftOut(slot)) return slot;
    host.tell(`${slot.code} is left out, so a new ${slot.level} puzzle takes its place.`);
    return { source: 'find', level: slot.level, at: slot.at };
  });
}

function proved(
  host: Host,
  { entry }: Listing,
  slot: Exclude<Slot, { source: 'find' }>,
  maxNodes?: number,
): Puzzle {
  const puzzle =
    slot.source === 'code'
      ? puzzleOfCode(slot.code, maxNodes, slot)
      : puzzleOfPosition(slot.position, maxNodes);
  demand(
    puzzle,
    notice`the solver reached its limit before it had proved this puzzle; raise ${setting('maxNodes')}, or take it out`,
  );
  const { length } = puzzle.answers;
  if (length !== 1)
    host.tell(
      `One of your own positions of ${entry.title} has ${length} winning moves. Its key says so.`,
    );
  return { ...puzzle, level: slot.level, entryId: entry.id };
}

/** A guess at how long a child takes, by which a pack for one player fills its time. */
const MINUTES_EACH: Readonly<Record<Level, number>> = { easy: 4, medium: 6, hard: 10 };

/** Of one game. More would tire anyone, and could use up a small game's puzzles. */
const MOST_TO_FILL_TIME = 30;

export interface PackRequest {
  readonly template: Template;
  readonly settings: Settings;
  readonly seed: string;
  readonly games: readonly Listing[];
  /** Those who get puzzles of their own; or one, with no `owner`, for everybody. */
  readonly recipients: readonly { readonly owner?: Puzzle['owner']; readonly age?: number }[];
  /** For one player, the time that the puzzles must last. */
  readonly minutes?: number;
  readonly leftOut: LeftOut;
}

/** The puzzles of each game: those that the template lists, or new ones for each recipient. */
export async function packPuzzles(host: Host, request: PackRequest): Promise<Puzzle[][]> {
  const { games, recipients, seed, settings, leftOut } = request;
  const solvable = games.filter((game) => canHavePuzzles(host, game));
  const unlisted = solvable.filter(({ slots }) => !slots);
  const slots = new Map(
    solvable.flatMap((game) =>
      game.slots ? [[game, withoutLeftOut(host, game.slots, leftOut)] as const] : [],
    ),
  );

  const sets = [
    ...[...slots].map(([choice, own]) => ({
      choice,
      seed,
      levels: own.flatMap((slot) => (slot.source === 'find' ? [slot.level] : [])),
      owner: undefined,
    })),
    ...recipients.flatMap(({ owner, age }, index) =>
      gamesFor(request, unlisted, index).map((choice) => ({
        choice,
        seed,
        levels: levelsOf(request, choice, age, unlisted.length),
        owner,
      })),
    ),
  ];
  const listed = [...slots.values()]
    .flat()
    .flatMap((slot) => (slot.source === 'find' ? [] : [slot]));
  const found = await findPuzzleSets(host, sets, {
    maxNodes: settings.maxNodes,
    leaveOut: [...leftOut.values(), ...listed],
  });

  return games.map((game) =>
    sets.flatMap(({ choice, owner }, index): Puzzle[] => {
      if (choice !== game) return [];
      const own = slots.get(game);
      if (!own) return easiestFirst(found[index]).map((puzzle) => ({ ...puzzle, owner }));
      const fresh = [...found[index]];
      return own.flatMap((slot): Puzzle[] =>
        slot.source === 'find'
          ? fresh.splice(0, 1)
          : [slot.at(() => proved(host, game, slot, settings.maxNodes))],
      );
    }),
  );
}

/** Each recipient starts further along the games, so that the children's pages differ. */
function gamesFor(request: PackRequest, games: readonly Listing[], place: number): Listing[] {
  const { template, settings, recipients, minutes } = request;
  const most = minutes === undefined ? template.puzzles.games : undefined;
  if (most === undefined) return [...games];
  // Puzzles and their keys take much paper, so a short trip and a large party get fewer.
  const share = Math.min(
    1,
    (settings.minutes ?? Infinity) / (template.minutes ?? 1),
    2 / recipients.length,
  );
  const count = Math.ceil(most * share);
  return rotated(games, place * count).slice(0, count);
}

/** A child younger than every step gets the first. */
function difficultyAt(
  age: number | undefined,
  steps: Template['puzzles']['byAge'],
): Difficulty[] | undefined {
  if (age === undefined) return undefined;
  const inOrder = sortBy(
    steps.filter(({ difficulty }) => difficulty.length > 0),
    ({ from }) => from,
  );
  return (inOrder.findLast(({ from }) => from <= age) ?? inOrder.at(0))?.difficulty;
}

function levelsOf(
  request: PackRequest,
  game: Listing,
  age: number | undefined,
  games: number,
): Level[] {
  const { template, settings, minutes } = request;
  const { byAge, countFor } = template.puzzles;
  const difficulty =
    settings.difficulty ??
    game.difficulty ??
    difficultyAt(age, byAge) ??
    template.puzzles.difficulty;
  const given = settings.count ?? game.count ?? countFor.get(game.entry);
  if (given !== undefined || minutes === undefined)
    return levelsFor(difficulty, given ?? template.puzzles.count);
  const lasts = (count: number): boolean =>
    games * sum(levelsFor(difficulty, count).map((level) => MINUTES_EACH[level])) >= minutes;
  return levelsFor(difficulty, range(MOST_TO_FILL_TIME).find(lasts) ?? MOST_TO_FILL_TIME);
}
