import { demand } from '../base/errors.ts';
import { range, rotated, sortBy, sum } from '../base/lists.ts';
import type { Listing, Slot } from '../catalogue/listings.ts';
import type { Template } from '../catalogue/template.ts';
import { withinLimit } from '../engine/solver.ts';
import type { Level } from '../games/game.ts';
import type { PuzzleToPrint } from '../pages/puzzle/numbered-puzzle.ts';
import { makeKey } from '../puzzles/key.ts';
import { levelsFor } from '../puzzles/levels.ts';
import type { Difficulty } from '../puzzles/levels.ts';
import { puzzleOfCode } from '../reports/puzzles.ts';
import { deal, easiestFirst, identityOf } from './dealing.ts';
import type { LeftOut } from './leave-out.ts';
import { puzzleCount } from './settings.ts';
import type { Settings } from './settings.ts';
import { canHavePuzzles } from './workshop.ts';
import type { Workshop } from './workshop.ts';

/** A guess at how long a child takes, by which a pack for one player fills its time. */
const MINUTES_EACH: Readonly<Record<Level, number>> = { easy: 4, medium: 6, hard: 10 };

/** Of one game. More would tire anyone, and could use up a small game's puzzles. */
const MOST_TO_FILL_TIME = 30;

export interface PackPuzzleOrder {
  readonly template: Template;
  readonly settings: Settings;
  readonly seed: string;
  readonly games: readonly Listing[];
  /** Those who get puzzles of their own; or one, with no `owner`, for everybody. */
  readonly solvers: readonly { readonly owner?: PuzzleToPrint['owner']; readonly age?: number }[];
  /** For one player, the time that the puzzles must last. */
  readonly minutes?: number;
  readonly leftOut: LeftOut;
}

/** The puzzles of each game: those that the template lists, or new ones for each solver. */
export async function packPuzzles(
  shop: Workshop,
  order: PackPuzzleOrder,
): Promise<PuzzleToPrint[][]> {
  const { games, solvers, seed, settings, leftOut } = order;
  const solvable = games.filter((game) => canHavePuzzles(shop, game));
  const unlisted = solvable.filter(({ slots }) => !slots);
  const slots = new Map(
    solvable.flatMap((game) =>
      game.slots ? [[game, withoutLeftOut(shop, game.slots, leftOut)] as const] : [],
    ),
  );

  const hands = [
    ...[...slots].map(([choice, own]) => ({
      choice,
      seed,
      levels: own.flatMap((slot) => (slot.kind === 'find' ? [slot.level] : [])),
      owner: undefined,
    })),
    ...solvers.flatMap(({ owner, age }, index) =>
      gamesFor(order, unlisted, index).map((choice) => ({
        choice,
        seed,
        levels: levelsOf(order, choice, age, unlisted.length),
        owner,
      })),
    ),
  ];
  const listed = [...slots.values()]
    .flat()
    .flatMap((slot) => (slot.kind === 'find' ? [] : [slot.position]));
  const dealt = await deal(shop, hands, {
    maxNodes: settings.maxNodes,
    leaveOut: [...leftOut.values(), ...listed],
  });

  return games.map((game) =>
    hands.flatMap(({ choice, owner }, index): PuzzleToPrint[] => {
      if (choice !== game) return [];
      const own = slots.get(game);
      if (!own) return easiestFirst(dealt[index]).map((puzzle) => ({ ...puzzle, owner }));
      const found = [...dealt[index]];
      return own.flatMap((slot): PuzzleToPrint[] =>
        slot.kind === 'find'
          ? found.splice(0, 1)
          : [slot.at(() => proved(shop, game, slot, settings.maxNodes))],
      );
    }),
  );
}

/** Each solver starts further along the games, so that the children's pages differ. */
function gamesFor(order: PackPuzzleOrder, games: readonly Listing[], solver: number): Listing[] {
  const { template, settings, solvers, minutes } = order;
  const most = minutes === undefined ? template.puzzles.games : undefined;
  if (most === undefined) return [...games];
  // Puzzles and their keys take much paper, so a short trip and a large party get fewer.
  const share = Math.min(
    1,
    (settings.minutes ?? Infinity) / (template.minutes ?? 1),
    2 / solvers.length,
  );
  const count = Math.ceil(most * share);
  return rotated(games, solver * count).slice(0, count);
}

function levelsOf(
  order: PackPuzzleOrder,
  game: Listing,
  age: number | undefined,
  games: number,
): Level[] {
  const { template, settings, minutes } = order;
  const { byAge, countFor } = template.puzzles;
  const forAge =
    age === undefined
      ? undefined
      : (sortBy(byAge, ({ from }) => -from).find(({ from }) => from <= age) ??
        sortBy(byAge, ({ from }) => from).at(0));
  const difficulty: readonly Difficulty[] = settings.difficulty
    ? [settings.difficulty]
    : (game.difficulty ??
      (forAge?.difficulty.length ? forAge.difficulty : template.puzzles.difficulty));
  const given = puzzleCount(settings) ?? game.count ?? countFor.get(game.entry);
  if (given !== undefined || minutes === undefined)
    return levelsFor(difficulty, given ?? template.puzzles.count);
  const lasts = (count: number): boolean =>
    games * sum(levelsFor(difficulty, count).map((level) => MINUTES_EACH[level])) >= minutes;
  return levelsFor(difficulty, range(MOST_TO_FILL_TIME).find(lasts) ?? MOST_TO_FILL_TIME);
}

/** A listed puzzle that is also left out gives its place to a new one of its level. */
function withoutLeftOut(
  shop: Workshop,
  slots: NonNullable<Listing['slots']>,
  leftOut: LeftOut,
): NonNullable<Listing['slots']> {
  const game = slots.flatMap((slot) => (slot.kind === 'code' ? [slot.position.game] : [])).at(0);
  const unwanted = new Set(
    [...leftOut.values()].filter((each) => each.game === game).map(identityOf),
  );
  return slots.map((slot) => {
    if (slot.kind !== 'code' || unwanted.size === 0 || !unwanted.has(identityOf(slot.position)))
      return slot;
    shop.tell(`${slot.code} is left out, so a new ${slot.level} puzzle takes its place.`);
    return { kind: 'find', level: slot.level, at: slot.at };
  });
}

function proved(
  shop: Workshop,
  { entry }: Listing,
  slot: Exclude<Slot, { kind: 'find' }>,
  maxNodes?: number,
): PuzzleToPrint {
  const puzzle = withinLimit(() =>
    slot.kind === 'code'
      ? puzzleOfCode(shop.catalogue, slot.code, maxNodes)
      : { key: makeKey(slot.position, maxNodes), level: slot.level },
  );
  demand(
    puzzle,
    'the solver reached its limit before it had proved this puzzle; raise --max-nodes, or take it out',
  );
  const { length } = puzzle.key.winners;
  if (length !== 1)
    shop.tell(
      `One of your own positions of ${entry.title} has ${length} winning moves. Its key says so.`,
    );
  return { ...puzzle, entry };
}
