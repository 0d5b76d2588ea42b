import { demand } from '../../base/errors.ts';
import { findName, unknownName } from '../../base/names.ts';
import { notice, setting, type Notice } from '../../base/notice.ts';
import { decodeSource, startsWith, ZIP } from '../decoding.ts';
import type { Source } from '../source.ts';

/** A class list as text. That of a workbook is the sheet that is read unless another is named. */
export interface RosterFile extends Source {
  /** Every sheet of a workbook, in its order. */
  readonly sheets?: readonly Source[];
}

/** How an `.xls` starts, and an `.xlsx` that has a password. */
const COMPOUND_FILE = '\xd0\xcf\x11\xe0';

/** A workbook is known by its bytes, since a pipe and the library give it no name. */
export async function decodeRoster(name: string, bytes: Uint8Array): Promise<RosterFile> {
  demand(
    !startsWith(bytes, COMPOUND_FILE),
    `${name} is in an old Office format, or has a password; save it as .xlsx without one, or as "CSV UTF-8"`,
  );
  if (startsWith(bytes, ZIP)) return (await import('./workbook.ts')).readWorkbook(name, bytes);
  return decodeSource(name, bytes, {
    encoding: ' (in a spreadsheet, as "CSV UTF-8")',
    wanted: 'a list of names, a CSV file or an .xlsx workbook',
  });
}

export const filledSheets = ({ sheets = [] }: RosterFile): Source[] =>
  sheets.filter(({ text }) => text.trim() !== '');

/** The text to read. A sheet's name comes before its number, since a sheet may be called "2". */
export function chooseSheet(file: RosterFile, typed?: string): { text: string; notes: Notice[] } {
  const { name, text, sheets } = file;
  if (typed !== undefined) {
    demand(
      sheets,
      notice`${setting('rosterSheet')}: ${name} is not a workbook, so it has no sheets`,
    );
    const names = sheets.map((sheet) => sheet.name);
    const found = names.includes(typed) ? typed : findName(typed, names);
    const sheet = sheets[found === undefined ? Number(typed) - 1 : names.indexOf(found)];
    demand(sheet, notice`${setting('rosterSheet')}: ${unknownName('sheet', typed, names)}`);
    return { text: sheet.text, notes: [] };
  }
  const filled = filledSheets(file);
  if (filled.length <= 1) return { text, notes: [] };
  const read = filled.find((sheet) => sheet.text === text);
  const others = filled.filter((sheet) => sheet !== read).map((sheet) => `"${sheet.name}"`);
  const note = notice`${name}: read the sheet "${read?.name ?? ''}" and skipped ${others.join(', ')}; choose another with ${setting('rosterSheet')}`;
  return { text, notes: [note] };
}
