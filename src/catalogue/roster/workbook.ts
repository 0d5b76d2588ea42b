import Papa from 'papaparse';
import readExcelFile from 'read-excel-file/universal';
import { demand, UserError } from '../../base/errors.ts';
import { LARGEST_UNPACKED, MEGABYTE } from '../../base/limits.ts';
import type { RosterFile } from './file.ts';
import { MOST_TITLE_ROWS } from './rows.ts';
import { isNameHeading } from './words.ts';

/** How a zip file's index starts each entry, and where the entry has its unpacked size. */
const ZIP_ENTRY = { mark: 0x02_01_4b_50, sizeAt: 24 };

/** Each sheet becomes the text that copying it would give, so one reader serves both. */
export async function readWorkbook(name: string, bytes: Uint8Array): Promise<RosterFile> {
  demand(
    unpackedSize(bytes) <= LARGEST_UNPACKED,
    `${name} is too large; the limit is ${LARGEST_UNPACKED / MEGABYTE} MB unpacked. Copy the class into a new workbook`,
  );
  const read = await readExcelFile(bytes as Uint8Array<ArrayBuffer>).catch((cause: unknown) => {
    throw new UserError(
      `${name} is not an .xlsx workbook, or is damaged; open it, and save it as .xlsx or as "CSV UTF-8"`,
      { cause },
    );
  });
  const tables = read.map(({ data }) => data.map((row) => row.map(cellText)));
  const sheets = read.map(({ sheet }, index) => ({ name: sheet, text: textOf(tables[index]) }));
  // A cover or a page of instructions may come before the class.
  const headed = tables.findIndex((rows) => {
    const filled = rows.filter((row) => row.some(Boolean));
    return filled
      .slice(0, -1)
      .slice(0, MOST_TITLE_ROWS + 1)
      .flat()
      .some(isNameHeading);
  });
  const usual = headed >= 0 ? sheets[headed] : sheets.find(({ text }) => text.trim() !== '');
  return { name, text: usual?.text ?? '', sheets };
}

/** On one line, so that a message's line is the sheet's row. */
function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? '';
  return `${(cell as string | number | boolean | null) ?? ''}`.replaceAll(/\s+/g, ' ');
}

/** A single column is a list, or a CSV file that the spreadsheet failed to split. */
function textOf(rows: string[][]): string {
  const isList = rows.every((row) => row.length <= 1);
  return isList ? rows.join('\n') : Papa.unparse(rows, { delimiter: '\t', newline: '\n' });
}

/** The reader has no limit of its own, and a small file can unpack to gigabytes. */
function unpackedSize({ buffer, byteOffset, byteLength }: Uint8Array): number {
  const view = new DataView(buffer, byteOffset, byteLength);
  let size = 0;
  for (let at = 0; at + ZIP_ENTRY.sizeAt + 4 <= byteLength; at++) {
    if (view.getUint32(at, true) !== ZIP_ENTRY.mark) continue;
    const entry = view.getUint32(at + ZIP_ENTRY.sizeAt, true);
    // Some writers keep every size elsewhere, and put the largest number here.
    if (entry < 2 ** 32 - 1) size += entry;
  }
  return size;
}
