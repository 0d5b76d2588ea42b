import { demand } from '../../base/errors.ts';
import { range, rotated, sortBy, sum } from '../../base/lists.ts';
import { notice, setting } from '../../base/notice.ts';
import type { Listing, Slot } from '../../catalogue/listings.ts';
import type { Template } from '../../catalogue/template.ts';
import { withinLimit } from '../../engine/solver.ts';
import type { Level } from '../../games/game.ts';
import type { PuzzleToPrint } from '../../pages/puzzle/numbered-puzzle.ts';
import { makeKey } from '../../puzzles/key.ts';
import { levelsFor } from '../../puzzles/levels.ts';
import type { Difficulty } from '../../puzzles/levels.ts';
import { puzzleOfCode } from '../answer.ts';
import { canHavePuzzles } from '../games.ts';
import type { Host } from '../host.ts';
import type { LeftOut } from '../leave-out.ts';
import { deal, easiestFirst, identityOf } from '../puzzle-sets.ts';
import type { Settings } from '../settings.ts';

// The puzzles that a template names one by one.

/** A listed puzzle that is also left out gives its place to a new one of its level. */
export function withoutLeftOut(
  host: Host,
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
    host.tell(`${slot.code} is left out, so a new ${slot.level} puzzle takes its place.`);
    return { kind: 'find', level: slot.level, at: slot.at };
  });
}

export function proved(
  host: Host,
  { entry }: Listing,
  slot: Exclude<Slot, { kind: 'find' }>,
  maxNodes?: number,
): PuzzleToPrint {
  const puzzle = withinLimit(() =>
    slot.kind === 'code'
      ? puzzleOfCode(host.catalogue, slot.code, maxNodes, slot)
      : { key: makeKey(slot.position, maxNodes), level: slot.level },
  );
  demand(
    puzzle,
    notice`the solver reached its limit before it had proved this puzzle; raise ${setting('maxNodes')}, or take it out`,
  );
  const { length } = puzzle.key.winners;
  if (length !== 1)
    host.tell(
      `One of your own positions of ${entry.title} has ${length} winning moves. Its key says so.`,
    );
  return { ...puzzle, entry };
}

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
export async function packPuzzles(host: Host, order: PackPuzzleOrder): Promise<PuzzleToPrint[][]> {
  const { games, solvers, seed, settings, leftOut } = order;
  const solvable = games.filter((game) => canHavePuzzles(host, game));
  const unlisted = solvable.filter(({ slots }) => !slots);
  const slots = new Map(
    solvable.flatMap((game) =>
      game.slots ? [[game, withoutLeftOut(host, game.slots, leftOut)] as const] : [],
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
  const dealt = await deal(host, hands, {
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
          : [slot.at(() => proved(host, game, slot, settings.maxNodes))],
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
