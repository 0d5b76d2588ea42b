import { demand } from '../../base/errors.ts';
import { groupBy, range } from '../../base/lists.ts';
import { notice, setting } from '../../base/notice.ts';
import type { Student } from '../../catalogue/roster/roster.ts';
import type { Difficulty } from '../../puzzles/levels.ts';

/** A member of the class. Without a roster, each version has one nameless student. */
export interface Seat {
  readonly name: string;

  /** Seats with equal `version` get the same puzzles. */
  readonly version: string;
  readonly seed: string;
  readonly letter?: string;
  /** The student's own level, where it is not the class's. */
  readonly level?: Difficulty;
}

/** A, B, … Z, AA, AB, … */
function letterOf(index: number): string {
  const last = String.fromCharCode('A'.charCodeAt(0) + (index % 26));
  return index < 26 ? last : letterOf(Math.floor(index / 26) - 1) + last;
}

/** A student whose own level is `classLevel` gets the same sheet as the rest. */
export function seatClass(
  students: readonly Student[] | undefined,
  versions: number | 'each',
  classLevel: string | undefined,
  seed: string,
): Seat[] {
  demand(
    students || versions !== 'each',
    notice`${setting('versions', 'each')}: one for each student needs ${setting('roster')}, or give a number of versions`,
  );
  const members: readonly Student[] = students ?? range(Number(versions)).map(() => ({ name: '' }));
  return members.map(({ name, level: own }, index): Seat => {
    const level = own === classLevel ? undefined : own;
    const common = { name, level };
    if (versions === 'each') {
      // Only the name counts, and which of two equal names it is, so a new student changes nobody.
      const namesakes = members.slice(0, index).filter((other) => other.name === name).length;
      const version = JSON.stringify([seed, name, namesakes]);
      return { ...common, version, seed: version };
    }
    const letter = versions > 1 ? letterOf(index % versions) : undefined;
    return { ...common, version: JSON.stringify([level, letter]), seed, letter };
  });
}

/** The groups of students whose own sheets have a puzzle in common. */
export function overlaps(
  sheets: readonly { name: string; identities: readonly string[] }[],
): string[][] {
  const holders = sheets.flatMap((sheet) =>
    sheet.identities.map((identity) => ({ identity, sheet })),
  );
  const groups = [...groupBy(holders, ({ identity }) => identity).values()]
    .filter(({ length }) => length > 1)
    .map((group) => group.map(({ sheet }) => sheet.name));
  return [...new Map(groups.map((names) => [JSON.stringify(names), names])).values()];
}
