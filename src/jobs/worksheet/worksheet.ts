import { concerning, demand } from '../../base/errors.ts';
import { MOST_WORKSHEETS } from '../../base/limits.ts';
import { counted } from '../../base/names.ts';
import { about, notice, setting } from '../../base/notice.ts';
import { isAll } from '../../catalogue/choices.ts';
import type { Listing } from '../../catalogue/listings.ts';
import type { RosterFile } from '../../catalogue/roster/file.ts';
import { readRoster, type Student } from '../../catalogue/roster/roster.ts';
import type { Template } from '../../catalogue/template.ts';
import type { ClassGame } from '../../pages/class/class-set.ts';
import { reportPuzzle } from '../../reports/puzzles.ts';
import type { AnyPuzzleReport, WorksheetReport } from '../../reports/shapes.ts';
import { canHavePuzzles, gamesOf, namedGames, stemFor, tellOfHelp } from '../games.ts';
import type { Host, Printout } from '../host.ts';
import { pageContextFor, printableName, seedFor } from '../page-setup.ts';
import { youngestOf } from '../players.ts';
import { listedAsData } from '../puzzles.ts';
import type { Settings } from '../settings.ts';
import { classDocuments, handoutsOf } from './documents.ts';
import { classPuzzles, difficultyOf, kindsOf, sharedPuzzles } from './puzzles.ts';
import { namesakeNotes, seatClass } from './seats.ts';

/** A class set, and the teacher's file as its key. */
export async function worksheetJob(
  host: Host,
  template: Template,
  given: Settings,
  names?: readonly string[],
  roster?: RosterFile,
): Promise<Printout<WorksheetReport<AnyPuzzleReport>>> {
  // A wrong name is refused here, where no setting is to blame for it.
  if (names) namedGames(host.catalogue, names);
  const settings = { ...given, games: names ?? given.games };
  demand(
    template.kind === 'worksheet',
    `${template.name}: a class set needs a template with "kind: worksheet"`,
  );
  demand(
    !settings.booklet,
    notice`${setting('booklet')}: worksheets are single sheets; use ${setting('duplex')} to print on both sides`,
  );
  demand(
    !settings.maxPages,
    notice`${setting('maxPages')}: a class set leaves out no student; lower ${setting('count')} instead`,
  );
  const seed = seedFor(settings, template);
  const games = classGames(host, template, settings, seed);
  const levels = new Set(games.map((game) => difficultyOf(game, template, settings).join()));
  const common = levels.size === 1 ? [...levels][0] : undefined;
  const students = studentsOf(host, settings, roster);
  const seats = seatClass(students, settings.versions ?? 1, common, seed);
  const sheets = seats.length * games.length;
  demand(
    sheets <= MOST_WORKSHEETS,
    `this takes ${sheets} worksheets; the limit is ${MOST_WORKSHEETS}, so print fewer games at a time`,
  );
  const context = await pageContextFor(host, settings, seed, template);
  const byGame = await classPuzzles(host, template, settings, games, seats);

  return {
    stem: `${stemFor(games)}-worksheets`,
    seed,
    data: () =>
      seats.map(({ letter, version }, index) => ({
        name: students?.[index].name ?? '',
        version: letter,
        puzzles: listedAsData(
          byGame.flatMap(({ puzzles }) => puzzles.get(version) ?? []),
          settings,
        ).map((puzzle) => reportPuzzle(template.catalogue, puzzle)),
      })),
    async documents() {
      const shared = template.teacher.includes('projector')
        ? await sharedPuzzles(host, template, settings, byGame, seed)
        : [];
      const printable = seats.map(({ name }, index) =>
        printableName(host, context, name, `student ${index + 1}`),
      );
      const sets = byGame.map(({ choice, puzzles }, index): ClassGame => ({
        choice,
        handouts: handoutsOf(seats, printable, puzzles, settings.versions === 'each'),
        shared: shared.at(index),
      }));
      return classDocuments(host, context, template, settings, sets);
    },
  };
}

function classGames(host: Host, template: Template, settings: Settings, seed: string): Listing[] {
  const games = gamesOf(host, template, settings, seed);
  tellOfHelp(host, template, youngestOf(settings, template), games);
  for (const { entry, slots } of games) {
    demand(
      !slots,
      `${template.name}: a worksheet's puzzles are found and not listed; give ${entry.id} a count`,
    );
  }
  const isEvery = settings.games?.some(isAll) ?? false;
  return games.filter(
    (game) =>
      (!isEvery || canHavePuzzles(host, game)) &&
      kindsOf(game, template, settings, !isEvery).length > 0,
  );
}

function studentsOf(host: Host, settings: Settings, roster?: RosterFile): Student[] | undefined {
  if (!roster) {
    for (const name of ['nameColumn', 'levelColumn', 'header', 'rosterSheet'] as const)
      demand(
        !settings[name],
        notice`${setting(name)} describes a roster; add ${setting('roster')}`,
      );
    return undefined;
  }
  const { nameColumn: nameColumns, levelColumn, header, rosterSheet: sheet } = settings;
  const { students, notes } = concerning('roster', () =>
    readRoster(roster, { nameColumns, levelColumn, header, sheet }),
  );
  const count = [
    about('roster'),
    `Read ${counted(students.length, 'student')} from ${roster.name}.`,
  ];
  if (notes.length > 0) host.tell(count);
  else host.confirm?.(count);
  for (const note of [...notes, ...namesakeNotes(students)]) host.tell([about('roster'), note]);
  return students;
}
