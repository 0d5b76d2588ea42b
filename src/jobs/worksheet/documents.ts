import { either, notice, setting } from '../../base/notice.ts';
import { phrase } from '../../base/phrase.ts';
import type { Template } from '../../catalogue/template.ts';
import type { ClassGame, Handout, Version } from '../../pages/class/class-set.ts';
import { teacherPages } from '../../pages/class/teacher.ts';
import { SIDES, worksheetLayout } from '../../pages/class/worksheet.ts';
import { titleOf } from '../../pages/documents.ts';
import { bind } from '../../pages/layout/binding.ts';
import type { PageContext } from '../../pages/layout/page-context.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import type { SceneDocument } from '../../scene/scene.ts';
import type { Host } from '../host.ts';
import type { Settings } from '../settings.ts';
import type { Seat } from './seats.ts';

/** The sheet of each seat. `names` are as they can be printed. */
export function handoutsOf(
  seats: readonly Seat[],
  names: readonly string[],
  puzzles: ReadonlyMap<string, readonly Puzzle[]>,
  isOneEach: boolean,
): Handout[] {
  const versions = new Map<string, Version>();
  return seats.map(({ name, letter, level, version: id }, index) => {
    // What is left of a name may be nothing, or no longer tell its student from another.
    const isLost = names.some(
      (other, place) =>
        other === names[index] && (other === '' ? name !== '' : seats[place].name !== name),
    );
    const standIn = isLost ? index + 1 : undefined;
    const student = standIn ? phrase('student-number', { number: standIn }) : names[index];
    const labels = isOneEach
      ? [student]
      : [
          ...(letter ? [phrase('version', { letter })] : []),
          ...(level ? [phrase(`sheet-${level}`)] : []),
        ];
    const version = versions.get(id) ?? { letter, labels, puzzles: puzzles.get(id) ?? [] };
    versions.set(id, version);
    return { name: names[index], standIn, version };
  });
}

/** The students' file, with each student's sheets together, and the teacher's. */
export function classDocuments(
  host: Host,
  context: PageContext,
  { sections, teacher, title: usualTitle }: Template,
  { duplex = false, codes = false, title = usualTitle, ...settings }: Settings,
  games: readonly ClassGame[],
): { main: SceneDocument; key?: SceneDocument } {
  const sheets = games.map(({ choice, handouts }) => {
    const own = handouts.map(
      worksheetLayout(context, choice, { sections, showsCodes: codes, isDuplex: duplex }),
    );
    const sides = Math.max(...own.map(({ length }) => length));
    if (sides > SIDES) {
      const remedies = either(
        notice`lower ${setting('count')}`,
        (settings.kind?.length ?? 0) > 1 && notice`print one ${setting('kind')} at a time`,
        settings.largePrint && notice`leave out ${setting('largePrint')}`,
        'choose a larger paper',
      );
      host.tell(
        notice`Warning: a worksheet of ${choice.entry.title} takes ${sides} sides, which is more than one sheet of paper. To fit one, ${remedies}.`,
      );
    }
    return own;
  });
  const students = sheets[0].flatMap((_, student) => sheets.flatMap((own) => own[student]));
  const forTeacher = games.flatMap((game) => teacherPages(context, game, teacher));
  const choices = games.map(({ choice }) => choice);
  const named = (name: string): string => titleOf(context, name, choices, { title });
  return {
    main: {
      ...bind(context, named('title-worksheets'), students),
      duplex: duplex ? 'long' : undefined,
    },
    key: forTeacher.length > 0 ? bind(context, named('title-teacher'), forTeacher) : undefined,
  };
}
