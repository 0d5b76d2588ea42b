import { range, rotated, sortBy, sum } from '../base/lists.ts';
import type { Listing } from '../catalogue/listings.ts';
import type { Template } from '../catalogue/template.ts';
import type { Level } from '../games/game.ts';
import type { PuzzleToPrint } from '../pages/puzzle/numbered-puzzle.ts';
import { levelsFor } from '../puzzles/levels.ts';
import type { Difficulty } from '../puzzles/levels.ts';
import { canHavePuzzles } from './chosen-games.ts';
import { deal, easiestFirst } from './dealing.ts';
import type { LeftOut } from './leave-out.ts';
import { proved, withoutLeftOut } from './listed-puzzles.ts';
import type { Settings } from './settings.ts';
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
  order: PackPuzzleOrder,
  game: Listing,
  age: number | undefined,
  games: number,
): Level[] {
  const { template, settings, minutes } = order;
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
