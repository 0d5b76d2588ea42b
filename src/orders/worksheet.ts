import { demand, UserError } from '../base/errors.ts';
import { MOST_WORKSHEETS } from '../base/limits.ts';
import { chunks } from '../base/lists.ts';
import { counted } from '../base/names.ts';
import { isAll } from '../catalogue/choices.ts';
import type { Listing } from '../catalogue/listings.ts';
import { readRoster } from '../catalogue/roster/roster.ts';
import type { Student } from '../catalogue/roster/roster.ts';
import type { Source } from '../catalogue/source.ts';
import type { Template } from '../catalogue/template.ts';
import type { ClassGame } from '../pages/class/class-set.ts';
import { levelsFor } from '../puzzles/levels.ts';
import type { Difficulty } from '../puzzles/levels.ts';
import { reportPuzzle } from '../reports/puzzles.ts';
import { classDocuments, handoutsOf } from './class-documents.ts';
import { deal, easiestFirst } from './dealing.ts';
import type { DealtPuzzle } from './dealing.ts';
import { readLeftOut } from './leave-out.ts';
import { puzzleCount } from './settings.ts';
import type { Settings } from './settings.ts';
import { gamesOf } from './trip.ts';
import { overlaps, seatClass, versionsOf } from './versions.ts';
import type { Seat } from './versions.ts';
import { canHavePuzzles, openPress, printableName, seedFor, stemFor } from './workshop.ts';
import type { Printout, Workshop } from './workshop.ts';

/** More overlaps than this are counted and not named. */
const MOST_OVERLAPS_NAMED = 5;

/** One game, with the puzzles of each version. */
interface Dealt {
  readonly choice: Listing;
  readonly puzzles: ReadonlyMap<string, readonly DealtPuzzle[]>;
}

/** A class set, and the teacher's file as its key. */
export async function orderWorksheets(
  shop: Workshop,
  template: Template,
  settings: Settings,
  roster?: Source,
): Promise<Printout> {
  demand(
    template.kind === 'worksheet',
    `${template.name}: a class set needs a template with "kind: worksheet"`,
  );
  demand(
    !settings.booklet,
    '--booklet: worksheets are single sheets; use --duplex to print on both sides',
  );
  const seed = seedFor(settings, template);
  const difficulty = settings.difficulty ? [settings.difficulty] : template.puzzles.difficulty;
  const seats = seatClass(
    studentsOf(shop, settings, roster),
    settings.versions ?? 1,
    difficulty,
    seed,
  );
  const listed = gamesOf(shop, template, settings, seed);
  const games = settings.games?.some(isAll)
    ? listed.filter((game) => canHavePuzzles(shop, game))
    : listed;
  for (const { entry, slots } of games) {
    demand(
      !slots,
      `${template.name}: a worksheet's puzzles are found and not listed; give ${entry.id} a count`,
    );
  }

  const sheets = seats.length * games.length;
  demand(
    sheets <= MOST_WORKSHEETS,
    `this takes ${sheets} worksheets; the limit is ${MOST_WORKSHEETS}, so print fewer games at a time`,
  );

  const versions = versionsOf(seats);
  const leaveOut = [...readLeftOut(shop, settings, template).values()];
  const countOf = ({ count, entry }: Listing): number =>
    puzzleCount(settings) ??
    count ??
    template.puzzles.countFor.get(entry) ??
    template.puzzles.count;
  const hands = games.flatMap((choice) =>
    versions.map((seat) => ({
      choice,
      seed: seat.seed,
      levels: levelsFor(
        seat.level || settings.difficulty
          ? seat.difficulty
          : (choice.difficulty ?? seat.difficulty),
        countOf(choice),
      ),
    })),
  );
  const found = await deal(shop, hands, { maxNodes: settings.maxNodes, leaveOut });
  const dealt = chunks(found, versions.length).map((own, game): Dealt => ({
    choice: games[game],
    puzzles: new Map(versions.map(({ version }, index) => [version, easiestFirst(own[index])])),
  }));
  if (settings.versions === 'each') for (const game of dealt) tellOverlaps(shop, game, seats);

  return {
    stem: `${stemFor(games)}-worksheets`,
    seed,
    data: () =>
      seats.map(({ name, letter, version }) => ({
        name,
        version: letter,
        puzzles: dealt
          .flatMap(({ puzzles }) => puzzles.get(version) ?? [])
          .map((puzzle) => reportPuzzle(template.catalogue, puzzle)),
      })),
    async documents() {
      const press = await openPress(shop, settings, seed, template);
      const shared = template.teacher.includes('projector')
        ? await sharedPuzzles(shop, dealt, difficulty, seed, settings)
        : [];
      const names = seats.map(({ name }, index) =>
        printableName(shop, press, name, `student ${index + 1}`),
      );
      const classGames = dealt.map(({ choice, puzzles }, index): ClassGame => ({
        choice,
        handouts: handoutsOf(seats, names, puzzles, settings.versions === 'each'),
        shared: shared.at(index),
      }));
      return classDocuments(shop, press, template, settings, classGames);
    },
  };
}

function studentsOf(
  shop: Workshop,
  settings: Settings,
  roster: Source | undefined,
): Student[] | undefined {
  if (!roster) return undefined;
  const { students, notes } = readRoster(roster, {
    nameColumns: settings.nameColumn,
    header: settings.header,
  });
  for (const note of notes) shop.tell(note);
  return students;
}

function tellOverlaps(shop: Workshop, { choice, puzzles }: Dealt, seats: readonly Seat[]): void {
  const groups = overlaps(
    seats.map(({ name, version }) => ({
      name,
      identities: (puzzles.get(version) ?? []).map(({ identity }) => identity),
    })),
  );
  if (groups.length === 0) return;
  const named = groups.slice(0, MOST_OVERLAPS_NAMED).map((names) => names.join(' and '));
  const more =
    groups.length > named.length
      ? `; and ${counted(groups.length - named.length, 'more group')}`
      : '';
  shop.tell(
    `${choice.entry.title} has a small pool of puzzles, so some sheets overlap. ` +
      `These have a puzzle in common, perhaps turned or mirrored: ${named.join('; ')}${more}.`,
  );
}

/** For each game, a puzzle to project. It is on no sheet, unless the sheets have used up the pool. */
async function sharedPuzzles(
  shop: Workshop,
  dealt: readonly Dealt[],
  difficulty: readonly Difficulty[],
  seed: string,
  { maxNodes }: Settings,
): Promise<DealtPuzzle[]> {
  const [, level] = levelsFor(difficulty, 3);
  const found: DealtPuzzle[] = [];
  for (const { choice, puzzles } of dealt) {
    const hands = [{ choice, seed: `${seed} projector`, levels: [level] }];
    const leaveOut = [...puzzles.values()].flat().map(({ key }) => key.position);
    const [[puzzle]] = await deal(shop, hands, { maxNodes, leaveOut }).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      shop.tell(
        `The puzzle of ${choice.entry.title} to project is also on a sheet, since there are no others.`,
      );
      return deal(shop, hands, { maxNodes });
    });
    found.push(puzzle);
  }
  return found;
}
