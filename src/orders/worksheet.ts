import { demand } from '../base/errors.ts';
import { MOST_WORKSHEETS } from '../base/limits.ts';
import { isAll } from '../catalogue/choices.ts';
import type { Listing } from '../catalogue/listings.ts';
import { readRoster } from '../catalogue/roster/roster.ts';
import type { Student } from '../catalogue/roster/roster.ts';
import type { Source } from '../catalogue/source.ts';
import type { Template } from '../catalogue/template.ts';
import type { ClassGame } from '../pages/class/class-set.ts';
import { reportPuzzle } from '../reports/puzzles.ts';
import type { WorksheetReport } from '../reports/shapes.ts';
import { canHavePuzzles, stemFor } from './chosen-games.ts';
import { classDocuments, handoutsOf } from './class-documents.ts';
import { dealClass, difficultyOf, sharedPuzzles } from './class-puzzles.ts';
import { openPress, printableName, seedFor } from './opening.ts';
import { gamesOf } from './picking.ts';
import type { Settings } from './settings.ts';
import { seatClass } from './versions.ts';
import type { Printout, Workshop } from './workshop.ts';

/** A class set, and the teacher's file as its key. */
export async function orderWorksheets(
  shop: Workshop,
  template: Template,
  settings: Settings,
  roster?: Source,
): Promise<Printout<WorksheetReport>> {
  demand(
    template.kind === 'worksheet',
    `${template.name}: a class set needs a template with "kind: worksheet"`,
  );
  demand(
    !settings.booklet,
    '--booklet: worksheets are single sheets; use --duplex to print on both sides',
  );
  demand(
    !settings.maxPages,
    '--max-pages: a class set leaves out no student; lower --count instead',
  );
  const seed = seedFor(settings, template);
  const games = classGames(shop, template, settings, seed);
  const levels = new Set(games.map((game) => difficultyOf(game, template, settings).join()));
  const common = levels.size === 1 ? [...levels][0] : undefined;
  const seats = seatClass(studentsOf(shop, settings, roster), settings.versions ?? 1, common, seed);
  const sheets = seats.length * games.length;
  demand(
    sheets <= MOST_WORKSHEETS,
    `this takes ${sheets} worksheets; the limit is ${MOST_WORKSHEETS}, so print fewer games at a time`,
  );
  const dealt = await dealClass(shop, template, settings, games, seats);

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
        ? await sharedPuzzles(shop, template, settings, dealt, seed)
        : [];
      const names = seats.map(({ name }, index) =>
        printableName(shop, press, name, `student ${index + 1}`),
      );
      const sets = dealt.map(({ choice, puzzles }, index): ClassGame => ({
        choice,
        handouts: handoutsOf(seats, names, puzzles, settings.versions === 'each'),
        shared: shared.at(index),
      }));
      return classDocuments(shop, press, template, settings, sets);
    },
  };
}

function classGames(
  shop: Workshop,
  template: Template,
  settings: Settings,
  seed: string,
): Listing[] {
  const games = gamesOf(shop, template, settings, seed);
  for (const { entry, slots } of games) {
    demand(
      !slots,
      `${template.name}: a worksheet's puzzles are found and not listed; give ${entry.id} a count`,
    );
  }
  return settings.games?.some(isAll) ? games.filter((game) => canHavePuzzles(shop, game)) : games;
}

function studentsOf(
  shop: Workshop,
  settings: Settings,
  roster: Source | undefined,
): Student[] | undefined {
  demand(
    roster ?? !(settings.nameColumn ?? settings.header),
    '--name-column and --header describe a roster; add --roster',
  );
  if (!roster) return undefined;
  const { students, notes } = readRoster(roster, {
    nameColumns: settings.nameColumn,
    header: settings.header,
  });
  for (const note of notes) shop.tell(note);
  return students;
}
