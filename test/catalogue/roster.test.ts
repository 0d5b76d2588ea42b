import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UserError } from '../../src/base/errors.ts';
import { LONGEST_LINE, MOST_STUDENTS } from '../../src/base/limits.ts';
import type { RosterOptions } from '../../src/catalogue/roster/roster.ts';
import { namesIn, read } from '../support/roster.ts';

const CLASS = ['Ada Lovelace', 'José Núñez'];

describe('the same class', () => {
  it.each([
    ['a list', 'Ada Lovelace\nJosé Núñez'],
    ['a byte-order mark and Windows line ends', '\ufeffName\r\nAda Lovelace\r\nJosé Núñez\r\n'],
    ['old Mac line ends', 'Ada Lovelace\rJosé Núñez\r'],
    ['stray spaces', '  Ada \u00a0 Lovelace\t\n\n José Núñez \n\n'],
    ['invisible characters', '\u200eAda Love\u00adlace\u200b\nJosé Núñez'],
    ['separate accents', 'Ada Lovelace\nJosé Núñez'.normalize('NFD')],
    ['a numbered list', '1. Ada Lovelace\n2) José Núñez'],
    ['bare numbers', '1 Ada Lovelace\n2 José Núñez'],
    ['bullets under a ruled heading', 'Names:\n-----\n- Ada Lovelace\n• José Núñez'],
    ['trailing commas', 'Ada Lovelace,\nJosé Núñez'],
    ['empty columns', ',Ada Lovelace,,\n,,,\n,José Núñez,,'],
    ['Excel’s hint', 'sep=;\nID;NAME\n1;Ada Lovelace\n2;José Núñez'],
    ['last and first', 'Surname\tAge\tGiven name\nLovelace\t9\tAda\nNúñez\t8\tJosé'],
    ['a database’s headers', 'First_Name,last_name\nAda,Lovelace\nJosé,Núñez'],
    ['a name and a surname', 'Name;Surname\nAda;Lovelace\nJosé;Núñez'],
    ['Spanish', 'Apellido(s);Nombre\nLovelace;Ada\nNúñez;José'],
    ['two surnames', 'Apellido 2,Apellido 1,Nombre\n,Lovelace,Ada\nNúñez,,José'],
    ['adults', 'Parent name,Student Name,Teacher\nAnne,Ada Lovelace,Lee\nEva,José Núñez,Lee'],
    ['a header over short rows', 'Name,Level\nAda Lovelace\nJosé Núñez'],
    ['student numbers', 'Student #,Name\n17,Ada Lovelace\n18,José Núñez'],
    ['a column of roles', 'Name,Role\nAda Lovelace,Student\nJosé Núñez,Student'],
    ['spaces before quotes', 'ID, Name\n1, "Ada Lovelace" \n2, "José Núñez"'],
    ['a list with a cell of two lines', '"Ada\nLovelace"\nJosé Núñez'],
    ['a cell of two lines', 'Name,Notes\n"Ada\nLovelace","a,\nb"\nJosé Núñez,'],
  ])('comes from %s', (_, text) => {
    expect(read(text)).toEqual({ students: CLASS.map((name) => ({ name })), notes: [] });
  });

  it.each([
    ['Room 12,,\n,,\nFirst,Last,Age\nAda,Lovelace,9\nJosé,Núñez,8', 'Room 12'],
    ['Lee, spring, math\nFirst;Last\nAda;Lovelace\nJosé;Núñez', 'Lee, spring, math'],
    ['Students,2\nName,Seat\nAda Lovelace,1\nJosé Núñez,2', 'Students, 2'],
    ['Sunflowers, students\nName\nAda Lovelace\nJosé Núñez', 'Sunflowers, students'],
    ['Ms. Lee’s class\nAda Lovelace\nJosé Núñez', 'Ms. Lee’s class'],
    ['Mrs. Lee\nAda Lovelace\nJosé Núñez', 'Mrs. Lee'],
    ['Sunflowers,\nAda Lovelace,9\nJosé Núñez,8', 'Sunflowers'],
    ['3B\n1. Ada Lovelace\n2. José Núñez', '3B'],
  ])('comes from under a title: %j', (text, title) => {
    expect(namesIn(text)).toEqual(CLASS);
    expect(read(text).notes).toContainEqual(
      expect.stringContaining(`class.csv:1: skipped "${title}"`),
    );
  });

  it('comes from any table that a spreadsheet saves', () => {
    const name = fc.stringMatching(/^Z[a-zé'",;]{1,6} Q[a-z]{1,6}$/);
    const saved = fc.record({
      names: fc.array(name, { minLength: 1, maxLength: 6 }),
      delimiter: fc.constantFrom(',', ';', '\t'),
      end: fc.constantFrom('\n', '\r\n', '\r'),
      top: fc.constantFrom([], [['Room 4, fall', '']], [['', '']]),
    });
    const property = fc.property(saved, ({ names, delimiter, end, top }) => {
      const quote = (cell: string) =>
        cell.includes(delimiter) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
      const rows = [...top, ['Seat', 'Name'], ...names.map((each, seat) => [`${seat}`, each])];
      expect(namesIn(rows.map((row) => row.map(quote).join(delimiter)).join(end))).toEqual(names);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('names', () => {
  it.each([
    [['Lovelace, Ada', 'Núñez, José']],
    [['Martin King, Jr.', 'Ada', 'Ada']],
    [['"Bobby" O\'Neil', 'Ana "Nina" Ruiz', '007', '=1+1', '{name} <b>']],
  ])('stay as typed: %j', (names) => {
    expect(namesIn(names.join('\n'))).toEqual(names);
    expect(namesIn(['Name', ...names].join('\n'))).toEqual(names);
  });

  it('lose only a spreadsheet’s quotes', () => {
    expect(namesIn('Name,Age\n"Lovelace, Ada",9')).toEqual(['Lovelace, Ada']);
    expect(namesIn('"Lovelace, Ada"\n"Ana ""Nina"""')).toEqual(['Lovelace, Ada', 'Ana "Nina"']);
  });
});

describe('levels', () => {
  it('are words or numbers, and a blank is the class’s', () => {
    const { students } = read('Nombre;NIVEL\nA;Easy\nB;2\nC;difícil\nD;\nE;mixed\nF;3,0\nG');
    const levels = ['easy', 'medium', 'hard', undefined, 'mixed', 'hard', undefined];
    expect(students.map(({ level }) => level)).toEqual(levels);
  });

  it('need no header when they are words', () => {
    expect(read('Ada, hard\nBo\nCy').students.slice(0, 2)).toEqual([
      { name: 'Ada', level: 'hard' },
      { name: 'Bo' },
    ]);
  });
});

describe('flags', () => {
  it.each<[string, RosterOptions]>([
    ['Lovelace,Ada\nNúñez,José', { nameColumns: ['2', '1'] }],
    ['Club\nNom;Prénom\nLovelace;Ada\nNúñez;José', { nameColumns: ['prenom', 'NOM'] }],
    ['Kid,Seat\nAda Lovelace,1\nJosé Núñez,2', { nameColumns: ['1'], header: 'yes' }],
    ['Sunflowers\nAda Lovelace\nJosé Núñez', { header: 'yes' }],
  ])('settle %j', (text, options) => expect(namesIn(text, options)).toEqual(CLASS));

  it('keep a student who looks like a title', () => {
    expect(namesIn('Ava Class\nBo', { header: 'no' })).toEqual(['Ava Class', 'Bo']);
  });
});

it.each([
  ['Name,Age\nAda,9\nName,Age\nBo,8', ':3: skipped "Name, Age" as a header'],
  ['Name\nAda\nRoom 12', ':3: read "Room 12" as a student'],
  ['Sunflowers\n\nAda\nBo', ':1: read "Sunflowers" as a student; if it is not, add --header yes'],
  ['Name,ID\nAda,1\nBo,2\nFor office use,', ':4: read "For office use" as a student'],
  ['Name,Math level\nAda,2', ':1: "Math level" does not set'],
])('notes a doubt about %j', (text, note) => {
  expect(read(text).notes).toEqual([expect.stringContaining(`class.csv${note}`)]);
});

it.each<[string, RegExp, RosterOptions?]>([
  [' \n,,\n', /:1: there are no students/],
  ['Name,Level\n', /:1: there are no students/],
  ['PK\u0003\u0004', /:1: this is not plain text.*CSV UTF-8/],
  ['Name,Notes\nAda,"a\nb"\n\n,shy', /:5: this row has no name/],
  ['1. Ada\n2.\n3. Bo', /:2: this row has no name/],
  ['sep=,\nName,Level\nAda,4', /:3: "4" is not a level; write easy, medium, hard or mixed/],
  ['Name,Age\n"Ada,9\nBo,8', /:2: a cell starts with a quote/],
  ['Name,Age\nLovelace, Ada,9', /:2: this row has more cells than the header/],
  ['Ada,Lovelace\nJosé,Núñez', /:1: no header .* 1 \("Ada"\), 2 \("Lovelace"\).*--name-column/],
  ['Level\neasy\nhard', /:1: no header says which column has the names/],
  ['Ada, Bo, Cy', /:1: .*one name on each line/],
  ['Kid,Seat\nAda,1\nBo,2', /:1: is "Kid, Seat" a header .* --header yes or --header no/],
  ['Parent name,Teacher\nAnne,Lee', /:1: no header says .*--name-column/],
  ['Surname,Called\nLovelace,Ada', /:1: no header says .*--name-column/],
  ['Name,Student\nAnne,Ada', /:1: more than one column .* 1 \("Name"\), 2 \("Student"\)/],
  ['Name,Surname\nAda Lovelace,Lovelace', /:1: more than one column .*--name-column/],
  ['Name,Level,Nivel\nAda,1,2', /:1: more than one column has levels/],
  ['Name,Age\nAda,9', /:1: --name-column 3: the columns are/, { nameColumns: ['3'] }],
  ['Name,Age\nAda,9', /unknown column "Nam". Did you mean "Name"/, { nameColumns: ['Nam'] }],
  ['Name,Name\nAda,Bo', /give the column’s number/, { nameColumns: ['name'] }],
])('refuses %j', (text, message, options) => {
  expect(() => read(text, options)).toThrow(UserError);
  expect(() => read(text, options)).toThrow(message);
});

it('names its limits', () => {
  expect(namesIn('Ada\n'.repeat(MOST_STUDENTS))).toHaveLength(MOST_STUDENTS);
  expect(() => read('Ada\n'.repeat(MOST_STUDENTS + 1))).toThrow(/:1001: .* the limit is 1000/);
  expect(namesIn('é'.repeat(LONGEST_LINE).normalize('NFD'))).toHaveLength(1);
  expect(() => read('é'.repeat(LONGEST_LINE + 1))).toThrow(/:1: .* the limit is 200/);
});
