import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decodeRoster } from '../../src/catalogue/roster/file.ts';
import { printWorksheets } from '../../src/index.ts';
import { command, inScratchFolder } from '../support/command.ts';

// class.xlsx has a merged title, an empty first column, dates, a cell of two lines, a formula and an
// empty sheet. periods.xlsx has a cover, a list, and a CSV file in one column.
const [workbook, periods] = ['class', 'periods'].map((name) =>
  readFileSync(`test/fixtures/rosters/${name}.xlsx`),
);

inScratchFolder();

const classOf = (bytes: Uint8Array, flags = '') =>
  command(`worksheet nim --count 1 --seed a --json --roster list ${flags}`, { list: bytes });
const namesOf = async (bytes: Uint8Array, flags?: string) =>
  (await classOf(bytes, flags)).json().map(({ name }: { name: string }) => name);

it('reads a workbook by its bytes, and names its rows', async () => {
  const { json, err } = await classOf(workbook, '--difficulty medium');
  expect(json()).toMatchObject([
    { name: 'Ida Moss', puzzles: [{ difficulty: 'easy' }] },
    { name: 'José Núñez, Jr.', puzzles: [{ difficulty: 'hard' }] },
    { name: 'Jo Points', puzzles: [{ difficulty: 'medium' }] },
  ]);
  expect(err.split('\n').slice(0, 3)).toEqual([
    'Read 3 students from list.',
    'list:1: skipped "Room 4, autumn" as a title',
    'list:8: skipped "Total, 3" as a total',
  ]);
});

it('reads the first sheet that has a class, or the one that is named', async () => {
  expect((await classOf(periods)).err).toContain(
    'read the sheet "Morning" and skipped "Read me", "Afternoon"; choose another with --roster-sheet',
  );
  expect(await namesOf(periods)).toEqual(['Moss, Ida', 'Al; Jo']);
  for (const sheet of ['afternoon', '3'])
    expect(await namesOf(periods, `--roster-sheet ${sheet}`)).toEqual(['Leo Paz']);
});

it('counts a clean class too', async () => {
  expect((await classOf(Buffer.from('Ida'))).err).toBe('Read 1 student from list.\nSeed: a\n');
});

it('gives the library the same pages from text and from bytes', async () => {
  const options = { seed: 'a', count: 1, difficulty: 'easy' } as const;
  const text = '"Moss, Ida"\nAl; Jo\nLeo';
  const fromText = await printWorksheets(['nim'], { ...options, roster: text });
  expect(fromText.notes).toEqual([]);
  expect(await printWorksheets(['nim'], { ...options, roster: Buffer.from(text) })).toEqual(
    fromText,
  );
  const fromBook = await printWorksheets(['nim'], {
    ...options,
    roster: periods,
    rosterSheet: '3',
  });
  expect(fromBook.pages).toBe(2);
});

it.each<[string, Uint8Array, string?]>([
  ['is not an .xlsx workbook, or is damaged', workbook.subarray(0, 2000)],
  ['old Office format, or has a password', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['is a PDF; give a list of names', Buffer.from('%PDF-1.7\n\xff', 'latin1')],
  [
    'list is not UTF-8 text; save it again with the encoding UTF-8 (in a spreadsheet, as "CSV UTF-8")',
    Buffer.from('Zoë', 'latin1'),
  ],
  ['unknown sheet "Mornin". Did you mean "Morning"?', periods, '--roster-sheet Mornin'],
  ['there are no students', workbook, '--roster-sheet 2'],
  ['is not a workbook, so it has no sheets', Buffer.from('Ida'), '--roster-sheet 1'],
])('says %j', async (message, bytes, flags) => {
  expect(await classOf(bytes, flags)).toMatchObject({
    code: 2,
    err: expect.stringContaining(message),
  });
});

it('does not unpack a workbook that claims a gigabyte', async () => {
  const swollen = Buffer.from(workbook);
  swollen.writeUInt32LE(2 ** 30, swollen.indexOf('PK\x01\x02') + 24);
  await expect(decodeRoster('big.xlsx', swollen)).rejects.toThrow('the limit is 50 MB unpacked');
});
