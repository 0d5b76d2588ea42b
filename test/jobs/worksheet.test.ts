import { describe, expect, it } from 'vitest';
import { readSettings, type TypedSettings } from '../../src/jobs/settings.ts';
import { worksheetJob } from '../../src/jobs/worksheet/worksheet.ts';
import { catalogue } from '../support/games.ts';
import { printed, templateOf, testHost } from '../support/host.ts';
import { faultsOf, smallestType, wordsOn } from '../support/measure.ts';

const classroom = templateOf('classroom');

async function classSet(settings: TypedSettings, roster?: string) {
  const { host, notes } = testHost();
  const source = roster === undefined ? undefined : { name: 'class.csv', text: roster };
  const printout = await worksheetJob(
    host,
    classroom,
    readSettings({ seed: 'sample', games: ['sim'], ...settings }),
    undefined,
    source,
  );
  const students = printout.data();
  const codes = students.map(({ puzzles }) => puzzles.map(({ code }) => code));
  return { students, codes, notes, documents: () => printout.documents() };
}

describe.each(catalogue.entries.map(({ id }) => id))('the class set of %s', (id) => {
  it('is one sheet for each student, and a lesson on one page', async () => {
    const paper = id.length % 2 === 0 ? 'a4' : 'letter';
    const { documents, notes } = await classSet({ games: [id], paper }, 'Mia');
    const { main, key } = await documents();
    expect([main.pages.length, notes]).toEqual([2, []]);
    expect([...main.pages, ...(key?.pages ?? [])].flatMap(faultsOf)).toEqual([]);
    const lesson = wordsOn(key?.pages[0] ?? main.pages[0]);
    const labels = catalogue.entries.find((entry) => entry.id === id)?.lesson?.boards ?? [];
    for (const part of [
      'The secret',
      'The plan',
      'Questions',
      'wrong guesses',
      ...labels.map(({ label }) => label.slice(0, label.search(/[{,]|$/))),
    ]) {
      expect(lesson).toContain(part);
    }
  });
});

it('has a page of marking rows for each version, where no roster gives names', async () => {
  const { documents, students } = await classSet({ versions: 2 });
  const grids = ((await documents()).key?.pages ?? []).filter((page) =>
    wordsOn(page).includes('marking grid'),
  );
  expect([grids.length, grids.flatMap(faultsOf)]).toEqual([1, []]);
  for (const { puzzles } of students) {
    const row = puzzles.map(({ answer }) => answer).join(' ');
    expect(wordsOn(grids[0]).split(row).length).toBeGreaterThan(15);
  }
});

describe('versions', () => {
  const roster = 'Ann\nBo\nCy\nAnn';

  it('are one by default, rising in difficulty', async () => {
    const { codes, students } = await classSet({}, roster);
    expect(new Set(codes.map(String)).size).toBe(1);
    expect(students[0].puzzles.map(({ difficulty }) => difficulty)).toEqual([
      'easy',
      'easy',
      'medium',
      'hard',
    ]);
  });

  it('are dealt in turn, and share no puzzle', async () => {
    const { codes } = await classSet({ versions: 3 }, roster);
    expect([codes[3], new Set(codes.flat()).size]).toEqual([codes[0], 12]);
    expect((await classSet({ versions: 3 })).codes).toEqual(codes.slice(0, 3));
  });

  it('for each student depend on the seed and the name alone', async () => {
    const each = { versions: 'each', difficulty: 'easy', count: 2 };
    const [before, after] = [await classSet(each, roster), await classSet(each, `Zed\n${roster}`)];
    expect(after.codes.slice(1)).toEqual(before.codes);
    expect(before.codes[3]).not.toEqual(before.codes[0]);
    const [one, other] = [await before.documents(), await after.documents()];
    expect(other.main.pages.slice(2).map((page) => ({ ...page }))).toEqual(
      one.main.pages.map((page) => ({ ...page })),
    );
  });

  it('that overlap are reported', async () => {
    const { notes } = await classSet(
      { games: ['nim'], versions: 'each', difficulty: 'easy', count: 12 },
      roster,
    );
    expect(notes).toEqual([
      expect.stringContaining('2 students are called Ann'),
      expect.stringContaining('only look new'),
      expect.stringMatching(/some sheets overlap.*(Ann \(\d\)|Bo|Cy) and (Ann \(\d\)|Bo|Cy)/),
    ]);
  });

  it('follow a student’s own level, and leave the class’s sheet as it was', async () => {
    const { students, codes } = await classSet({}, 'name;level\nAnn;Easy\nBo;');
    expect(students[0].puzzles.map(({ difficulty }) => difficulty)).toEqual(Array(4).fill('easy'));
    expect(codes[1]).toEqual((await classSet({})).codes[0]);
  });
});

describe('the two files', () => {
  it('keep answers and codes from the students, unless codes are asked for', async () => {
    const { codes, students, documents } = await classSet({}, 'Ann');
    const { main, key } = await documents();
    const [theirs, teachers] = [main, key].map((each) => each?.pages.map(wordsOn).join(' '));
    for (const secret of [...codes[0], ...students[0].puzzles.map(({ answer }) => answer)]) {
      expect(theirs).not.toContain(secret);
      expect(teachers).toContain(secret);
    }
    const withCodes = await (await classSet({ codes: true })).documents();
    expect(withCodes.main.pages.map(wordsOn).join()).toContain(codes[0][0]);
  });

  it.each([{ count: 13 }, { largePrint: true }])(
    'warn of a second sheet with %o, and start each student on a new one',
    async (settings) => {
      const { documents, notes } = await classSet(
        { ...settings, difficulty: 'easy', duplex: true },
        'Ann\nBo',
      );
      const { main, key } = await documents();
      expect(notes).toEqual([expect.stringContaining('more than one sheet of paper')]);
      const starts = main.pages.flatMap((page, index) =>
        wordsOn(page).includes('Date') ? [index % 2] : [],
      );
      expect([starts, main.pages.length % 2]).toEqual([[0, 0], 0]);
      const pages = [...main.pages, ...(key?.pages ?? [])];
      expect(pages.flatMap(faultsOf)).toEqual([]);
      expect(smallestType(pages)).toBeGreaterThan('largePrint' in settings ? 15.99 : 6.99);
    },
  );
});

it('does not project a puzzle that is left out', async () => {
  const codesOf = async (leaveOut: string[]) => {
    const { key } = await (await classSet({ count: 1, leaveOut })).documents();
    return [
      ...(key?.pages
        .map(wordsOn)
        .join(' ')
        .matchAll(/Code (\S+)/g) ?? []),
    ].map(([, code]) => code);
  };
  const [own, projected] = await codesOf([]);
  expect(await codesOf([projected])).toEqual([own, expect.not.stringMatching(projected)]);
});

it('keeps a student’s own level where a game has another than the template', async () => {
  const template = templateOf(
    'title: x\nkind: worksheet\nsections: [puzzles]\ngames: [{ game: nim, puzzles: { difficulty: easy } }]',
  );
  const roster = { name: 'class.csv', text: 'name,level\nAnn,mixed\nBo,' };
  const students = (
    await worksheetJob(testHost().host, template, { seed: 'a' }, undefined, roster)
  ).data();
  expect(students).toMatchObject(
    [
      ['easy', 'medium'],
      ['easy', 'easy'],
    ].map((levels) => ({ puzzles: levels.map((difficulty) => ({ difficulty })) })),
  );
});

it('keeps the name on a sheet that has only puzzles', async () => {
  const { pages } = await printed('title: x\nkind: worksheet\ngames: [nim]\nsections: [puzzles]');
  expect(pages.map(wordsOn)).toEqual([
    expect.stringMatching(/^Nim Name Date Puzzles .* Puzzle 2 /),
  ]);
});

describe('names', () => {
  const easy = { count: 1, difficulty: 'easy' };

  it('are fitted and never cut', async () => {
    const name = 'Wolfeschlegelsteinhausenbergerdorff de la Santísima Trinidad '.repeat(3).trim();
    const { main, key } = await (await classSet(easy, name)).documents();
    expect(wordsOn(main.pages[0])).toContain(name);
    expect([...main.pages, ...(key?.pages ?? [])].flatMap(faultsOf)).toEqual([]);
  });

  it.each([1, 2, 'each'])('that are shared get numbers, with versions %s', async (versions) => {
    const { students, documents } = await classSet(
      { ...easy, versions },
      'Emma\nBo\nemma\nEmma (2)',
    );
    const { main, key } = await documents();
    const labels = ['Emma (1)', 'Bo', 'emma (3)', 'Emma (2)'];
    const fronts = main.pages.map(wordsOn).filter((words) => words.includes('Date'));
    expect(fronts).toEqual(labels.map((label) => expect.stringContaining(label)));
    const grid = key?.pages.map(wordsOn).find((words) => words.includes('marking grid'));
    for (const label of labels) expect(grid).toContain(label);
    expect(students.map(({ name }) => name)).toEqual(['Emma', 'Bo', 'emma', 'Emma (2)']);
  });

  it('that cannot be set are left blank, with a warning', async () => {
    const { documents, notes } = await classSet(easy, 'Ann\nדני כהן');
    const { main, key } = await documents();
    expect(notes).toEqual([expect.stringMatching(/student 2, דני כהן, is left blank.*--font/)]);
    expect([wordsOn(main.pages[2]), key?.pages.map(wordsOn).join()]).toEqual(
      Array(2).fill(expect.stringContaining('Student 2')),
    );
  });
});

it.each([
  ['warm-up', 4],
  ['solo', 4],
  ['beat-the-page', 1],
])('prints --kind %s on one sheet that names its student', async (kind, count) => {
  const { students, documents, notes } = await classSet({ games: ['dots-and-boxes'], kind }, 'Mia');
  const { main, key } = await documents();
  expect(students[0].puzzles.map((puzzle) => puzzle.kind)).toEqual(Array(count).fill(kind));
  expect([main.pages.length, notes]).toEqual([2, []]);
  expect(wordsOn(main.pages[1])).toContain('Mia');
  expect([...main.pages, ...(key?.pages ?? [])].flatMap(faultsOf)).toEqual([]);
});

it('says which kinds a named game has', async () => {
  await expect(classSet({ kind: 'solo' })).rejects.toThrow(
    'sim has no solo puzzles; it has warm-up, beat-the-page, winning-move',
  );
});
