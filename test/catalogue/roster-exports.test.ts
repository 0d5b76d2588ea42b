import { describe, expect, it } from 'vitest';
import type { RosterOptions } from '../../src/catalogue/roster/roster.ts';
import { namesIn, read } from '../support/roster.ts';

const CLASS = ['Ida Moss', 'Leo Paz'];
const LEVELED = [
  { name: 'Ida Moss', level: 'easy' },
  { name: 'Leo Paz', level: 'hard' },
];
const skippedLines = (text: string) =>
  read(text)
    .notes.flatMap((note) => /:(\d+): skipped "/.exec(note)?.[1] ?? [])
    .map(Number);

describe('rows that are not students', () => {
  it.each<[string, string, number[]]>([
    [
      'a gradebook',
      'Student,ID,Essay,Score\n,,Muted,\n  Points Possible,,20,(read only)\nIda Moss,4,18,90\nLeo Paz,5,,\nTest Student,9,,',
      [2, 3, 6],
    ],
    [
      'one in Spanish',
      'Estudiante;ID;Examen\n;;Publicación manual\nPuntos posibles;;10,00\nIda Moss;4;9\nLeo Paz;5;8\nprueba, Estudiante de;9;',
      [2, 3, 6],
    ],
    [
      'dates and points',
      'Surname,First name,Email,Maps\nDate,,,4-Oct-2027\nPoints,,,20\nClass average,,,17\nMoss,Ida,i@example.org,18\nPaz,Leo,l@example.org,16',
      [2, 3, 4],
    ],
    [
      'the same in Spanish',
      'Apellidos,Nombre,Mapas\nFecha,,4 oct 2027\nPuntos,,20\nMoss,Ida,18\nPaz,Leo,16\nMedia,,17',
      [2, 3, 6],
    ],
    [
      'the same beside whole names',
      'Name,Maps\nDate,10/4/2027\nPoints,20\nIda Moss,18\nLeo Paz,16',
      [2, 3],
    ],
    ['a test student in two columns', 'Last,First\nMoss,Ida\nStudent,Test\nPaz,Leo', [3]],
    [
      'roles',
      'role,givenName,familyName\naide,Al,Ng\nstudent,Ida,Moss\nguardian,Jo,Moss\nstudent,Leo,Paz',
      [2, 4],
    ],
    ['roles in Spanish', 'Nombre,Rol\nEva Gil,Profesora\nIda Moss,Alumna\nLeo Paz,', [2]],
    [
      'roles under any header',
      'Name,Kind\nEva Gil,Teacher\nIda Moss,Student\nLeo Paz,"Student, TA"',
      [2],
    ],
    ['roles under none', 'Ida Moss,student\nEva Gil,teacher\nLeo Paz,student', [2]],
    ['those who left', 'Name,Status\nIda Moss,active\nAl Ng,Withdrawn\nLeo Paz,', [3]],
    [
      'adults in a list',
      'Name\nMrs. Gil\nIda Moss\nAl Ng (aide)\nLeo Paz\nDocente: Eva Gil',
      [2, 4, 6],
    ],
    ['totals', 'Ida Moss\nLeo Paz\n2 students\nTotal de alumnos: 2\nBoys: 1', [3, 4, 5]],
    ['a total under the names', 'No.,Last,First\n1,Moss,Ida\n2,Paz,Leo\n,Total,2', [4]],
    [
      'footers beside the names',
      'ID,Name\n1,Ida Moss\n2,Leo Paz\nPrinted on Oct 4, 2027,Page 1 of 1',
      [4],
    ],
    [
      'page breaks',
      'Nombre\nIda Moss\nPágina 1 de 2\nNombre\nLeo Paz\nGenerado el 04/10/2027\n04/10/2027 9:30',
      [3, 4, 6, 7],
    ],
    ['a total in the other order', 'First,Last\nIda,Moss\nLeo,Paz\n2,Total', [4]],
    [
      'points with a remark',
      'Last,First,Maps,Note\nPoints,,20,final\nMoss,Ida,18,\nPaz,Leo,9,',
      [2],
    ],
    ['a title and a footer', 'Room 4\nIda Moss\nLeo Paz\nTotal: 2', [1, 4]],
    ['numbered lines left empty', 'No.,Name\n1,Ida Moss\n2,Leo Paz\n3,\n4,', [4, 5]],
  ])('are skipped and named: %s', (_, text, lines) => {
    expect([namesIn(text), skippedLines(text)]).toEqual([CLASS, lines]);
  });

  it.each([
    [
      'Page\nPoints\nDate\nMax\nMay\nMax Points',
      ['Page', 'Points', 'Date', 'Max', 'May', 'Max Points'],
    ],
    ['Name\nPoints\nIda Moss\nPage', ['Points', 'Ida Moss', 'Page']],
    ['Name\n"Page, Al"\n"Points, Jo"\n"Total, Ed"', ['Page, Al', 'Points, Jo', 'Total, Ed']],
    ['Last,First,Maps\nPoints,Jo,20\nMoss,Ida,18\nPage,Al,1', ['Jo Points', 'Ida Moss', 'Al Page']],
    ['Name,Seat\nPage,1\nIda,2\nPoints,3', ['Page', 'Ida', 'Points']],
    ['Page,1\nIda,2', ['Page', 'Ida']],
    ['Name,ID,Level\nPoints,7,\nIda,8,easy', ['Points', 'Ida']],
    ['Last,First,Email\nPoints,,p@example.org\nMoss,Ida,i@example.org', ['Points', 'Ida Moss']],
    ['Name,Role\nIda,Line leader\nLeo,Teacher’s helper', ['Ida', 'Leo']],
    ['Name,Contact\nIda,Parent\nLeo,Guardian', ['Ida', 'Leo']],
    ['Name\nMs. Ida Moss\nMr. Leo Paz', ['Ms. Ida Moss', 'Mr. Leo Paz']],
    ['Day,Name\n2027-10-04,Ida\n2027-10-04,Leo', ['Ida', 'Leo']],
    ['Ida\nChild\nSchuler\nLeo', ['Ida', 'Child', 'Schuler', 'Leo']],
  ])('leave the students of %j', (text, names) => expect(namesIn(text)).toEqual(names));

  it('are kept on request, and named where nobody else is left', () => {
    expect(namesIn('Ida\nTest Student', { header: 'no' })).toEqual(['Ida', 'Test Student']);
    expect(() => read('Name,Role\nEva,teacher')).toThrow(/no students \(skipped "Eva, teacher"/);
  });
});

describe('preferred names', () => {
  it.each([
    ['First,Last,Nickname\nIdalia,Moss,Ida\nLeo,Paz,', CLASS],
    ['First,Last,Preferred name\nIdalia,Moss,Ida Moss\nLeo,Paz,n/a', CLASS],
    ['Name,Goes by\nIdalia Moss,Ida\nLeo Paz,Leo', CLASS],
    ['Apellidos;Nombre;Nombre preferido\nMoss;Idalia;Ida\nPaz;Leo;-', CLASS],
    [
      'Legal surname,Legal forename,Preferred surname,Preferred forename\nNg,Idalia,Moss,Ida\nPaz,Leo,,',
      CLASS,
    ],
    ['Preferred name,Last name\nIda,Moss\nLeo,Paz', CLASS],
    ['Student,Known as\n"Moss, Idalia",Ida\nMary Ann Lee,Annie', ['Moss, Ida', 'Annie']],
  ])('are printed: %j', (text, names) => expect(namesIn(text)).toEqual(names));

  it('give way to the columns that their note offers', () => {
    const text = 'Last,First,Pref\nMoss,Idalia,Ida';
    expect(read(text).notes).toEqual([
      expect.stringMatching(/add --name-column 2 --name-column 1$/),
    ]);
    expect(namesIn(text, { nameColumns: ['2', '1'] })).toEqual(['Idalia Moss']);
  });
});

it.each([
  'Name;Vorname;Schwierigkeit\nMoss;Ida;leicht\nPaz;Leo;schwer',
  'Vorname,Nachname,Niveau\nIda,Moss,einfach\nLeo,Paz,schwierig',
  'NOM;PRÉNOM;Niveau;Difficulté\nMoss;Ida;CM2;facile\nPaz;Leo;CM2;difficile',
  'Prénom de l’élève;Nom de l’élève;Level\nIda;Moss;easy\nLeo;Paz;hard',
  'Name (Last),Name (First),Level\nMoss,Ida,easy\nPaz,Leo,hard',
  'Schüler/in;Level\nIda Moss;easy\nLeo Paz;hard',
  'Name,First name,Level\nIda Moss,Ida,easy\nLeo Paz,Leo,hard',
  'Name;Level;Notes, if any\nIda Moss;easy;shy, quick\nLeo Paz;hard;',
  'Name,Level,Notes; other\nIda Moss,easy,shy; quick\nLeo Paz,hard,a;b',
  'Name\tNotes, level\tLevel\nIda Moss\ta, b\teasy\nLeo Paz\tc, d\thard',
])('reads the names and levels of %j without a doubt', (text) => {
  expect(read(text)).toEqual({ students: LEVELED, notes: [] });
});

describe('a separator inside a cell', () => {
  it.each(['Apellidos, Nombre', 'Name, Vorname', 'Nom, Prénom', 'Last name, First name'])(
    'does not split %j',
    (header) => {
      for (const mark of [';', '\t'])
        expect(namesIn(`${header}${mark}Seat\nMoss, Ida${mark}1`)).toEqual(['Moss, Ida']);
    },
  );

  it.each([
    ['Ida\nAl; Jo\nLeo', ['Ida', 'Al; Jo', 'Leo']],
    ['Name\nIda\nAl;Jo\nLeo', ['Ida', 'Al;Jo', 'Leo']],
    ['Moss, Ida;easy\nPaz, Leo;hard', ['Moss, Ida', 'Paz, Leo']],
  ])('stays in %j', (text, names) => expect(namesIn(text)).toEqual(names));

  it('is found under a header that is not known', () => {
    const text = 'Name, as printed;Seat\nMoss, Ida;1\nPaz, Leo;2';
    expect(namesIn(text, { nameColumns: ['1'], header: 'yes' })).toEqual(['Moss, Ida', 'Paz, Leo']);
  });

  it('is reported where it may have cut a name', () => {
    expect(read('Name;Seat\nAl; Jo;1\nIda;2').notes).toEqual([
      expect.stringContaining(':2: this row has more cells than the header; read its name as "Al"'),
    ]);
  });
});

describe('levels under another header', () => {
  it.each([
    'Name,Table\nIda Moss,Easy\nLeo Paz,HARD',
    'Nombre;Nivel;Ficha\nIda Moss;Primaria;fácil\nLeo Paz;Primaria;difícil',
    'Name,Niveau\nIda Moss,1\nLeo Paz,3',
    'Name,Level,Set\nIda Moss,,easy\nLeo Paz,,hard',
  ])('are used, with a note: %j', (text) => {
    expect(read(text)).toEqual({
      students: LEVELED,
      notes: [expect.stringContaining('took the levels')],
    });
  });

  it.each<[string, string[], RosterOptions?]>([
    ['Name,Group\nIda,1\nLeo,3', []],
    ['Name,Shirt size\nIda,medium\nLeo,medium', []],
    ['Name,Group\nIda,easy\nLeo,hrad', ['"hrad" is not one']],
    ['Name,Math,Art\nIda,easy,hard\nLeo,hard,easy', ['choose with --level-column']],
    ['Name,Niveau\nIda,CM2\nLeo,CM2', []],
    ['Name,Level\nIda,P4\nLeo,P4', [], { levelColumn: 'none' }],
  ])('are not guessed from %j', (text, notes, options) => {
    expect(read(text, options)).toEqual({
      students: [{ name: 'Ida' }, { name: 'Leo' }],
      notes: notes.map((note) => expect.stringContaining(note)),
    });
  });

  it.each(['group', '3'])('are taken from the column %s on request', (levelColumn) => {
    const text = 'Name,Level,Group\nIda Moss,P4,1\nLeo Paz,P4,3';
    expect(read(text, { levelColumn })).toEqual({ students: LEVELED, notes: [] });
  });
});

describe('a column that is named by its first cell', () => {
  it.each<[string, RosterOptions]>([
    ['Ida,Moss\nLeo,Paz', { nameColumns: ['Ida', 'moss'] }],
    ['Ida,Moss\nLeo,Paz', { nameColumns: ['Ida', '2'], header: 'no' }],
    ['Room 4\nIda,Moss,9,easy\nLeo,Paz,8,hard', { nameColumns: ['Ida', 'Moss'] }],
  ])('keeps that student: %j %j', (text, options) => expect(namesIn(text, options)).toEqual(CLASS));

  it('keeps a student whose surname is a heading', () => {
    const text = 'Ida,Moss\nJo,Child\nLeo,Paz';
    expect(namesIn(text, { nameColumns: ['1'] })).toEqual(['Ida', 'Jo', 'Leo']);
  });

  it.each<[string, RosterOptions]>([
    ['Oppilas,Ikä\nIda Moss,9\nLeo Paz,8', { nameColumns: ['Oppilas'] }],
    ['Oppilas,Taso\nIda Moss,easy\nLeo Paz,', { nameColumns: ['Oppilas'] }],
    ['Voornaam,Achternaam\nIda,Moss\nLeo,Paz', { nameColumns: ['Voornaam', 'Achternaam'] }],
    ['Etunimi,Sukunimi\nIda,Moss\nLeo,Paz', { nameColumns: ['Etunimi', '2'], header: 'yes' }],
  ])('skips a header, and says so: %j', (text, options) => {
    expect(namesIn(text, options)).toEqual(CLASS);
    expect(read(text, options).notes[0]).toMatch(/:1: skipped ".*" as the header/);
  });

  it('is not found by a later cell', () => {
    expect(() => read('Ida,Moss\nLeo,Paz', { nameColumns: ['Leo'] })).toThrow(
      /give the column’s number: 1 \("Ida"\)/,
    );
  });
});
