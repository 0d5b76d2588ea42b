import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { YamlFile } from '../../src/catalogue/yaml-file.ts';
import { listOption, sizeOption } from '../../src/games/kit/options.ts';
import { readPlayers } from '../../src/jobs/players.ts';
import { readCode } from '../../src/puzzles/code.ts';
import { printed } from '../support/host.ts';

const read = (text: string) => new YamlFile({ name: 'x.yaml', text }).data;

const laughs = range(9).map((n) => `l${n + 1}: &l${n + 1} [${Array(9).fill(`*l${n}`).join()}]`);
const merges = range(40).map((n) => `m${n + 1}: &m${n + 1} { <<: [*m${n}, *m${n}] }`);

it.each([
  ['a'.repeat(2 ** 21 + 1), 'the limit is 2 MB'],
  ['['.repeat(100_000), 'x.yaml:1:35: this is nested too deeply; the limit is 32 levels'],
  [
    range(99)
      .map((n) => `${' '.repeat(n)}a:`)
      .join('\n'),
    'the limit is 32 levels',
  ],
  [['l0: &l0 [x]', ...laughs].join('\n'), 'the limit is 200 repeats'],
  [`a: &a x\nb: [${'*a,'.repeat(201)}]`, 'too many aliases; the limit is 200'],
  ['version: &a [*a]', 'x.yaml:1:14: the alias *a is inside'],
  [['m0: &m0 { a: 1 }', ...merges].join('\n'), 'the limit is 200 repeats'],
  ['a: &a 1\nb:\n  <<: *a', 'x.yaml:3:3: "<<" takes an alias of "name: value" lines'],
  ['tip: *wow*', 'put quotes around text that starts with "*"'],
  ['a: 1\nb: 2\na: 3', 'x.yaml:3:1: "a" is given twice'],
  ['a: 1\n---\nb: 2', 'x.yaml:2:1: a second document'],
  ['# Nothing yet\n', 'x.yaml: the file is empty'],
])('refuses a file and names the cause: %#', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

it('reads a few aliases, and a line that ends the document', () => {
  expect(read('---\na: &size 4x4\nb: *size\n---\n')).toEqual({ a: '4x4', b: '4x4' });
});

it('reads merge keys, under the keys beside them', () => {
  expect(read('a: &a { x: 1, y: 1 }\nb: &b { z: 1 }\nc:\n  y: 2\n  <<: [*a, *b]')).toMatchObject({
    c: { x: 1, y: 2, z: 1 },
  });
});

describe('words that YAML takes for its own', () => {
  const notesOf = (text: string) => new YamlFile({ name: 'x.yaml', text }).notes;

  it.each([
    ['title: Puzzle Book #2', '"#2" for a comment'],
    ['title: Book # 2', '"# 2" for a comment'],
    ['subtitle: #1 Dad', '"#1 Dad" for a comment'],
    ['rules:\n  - Write a # in the box.', '"# in the box." for a comment'],
    ['title: Summer #roadtrip', '"#roadtrip" for a comment'],
    ['title: !Hola amigos', '"!Hola" for a tag'],
    ['title: ! Hola', '"!" for a tag'],
    ['title: &Friends forever', '"&Friends" for an anchor'],
  ])('are noted in %j', (text, words) => {
    expect(notesOf(text)).toEqual([expect.stringMatching(`x.yaml:\\d:\\d+: YAML takes ${words}`)]);
  });

  it.each([
    'title: "Book #2" # Quoted.',
    'title: Puzzle Book # Change me',
    'count: 3 #2 was too few',
    '- CTT85-4C8AT-T8TR # 1, easy',
    'sim: # Rewords a game.\n  tip: Look first. # why not',
    'a: &size 4x4\nb: *size\nc: !!str 7',
  ])('are not seen in %j', (text) => expect(notesOf(text)).toEqual([]));

  it('reach the user, and explain a value that is missing', async () => {
    const rest = '\nsections: [cover]\ngames: [sim]';
    expect((await printed(`title: Book #2${rest}`)).notes).toEqual([
      expect.stringMatching(/mine.yaml:1:8: .*put quotes around/),
    ]);
    await expect(printed(`title: #1 Dad${rest}`)).rejects.toThrow(/title: .*takes "#1 Dad"/);
    await expect(printed(`title: !Hola${rest}`)).rejects.toThrow(/title: .*takes "!Hola"/);
  });
});

it('prints the same from a template as people type it', async () => {
  const clean =
    'title: "2026"\nseed: "007"\npaper: 6x9\nsections: [cover, games]\ngames:\n  - game: dots-and-boxes\n    options: { boxes: 3x3 }\n';
  const typed =
    '\ufeffTitle: 2026\r\nSEED: 007\r\npaper: 6 × 9\r\n\r\nsections: Cover, GAMES\r\ngames:\r\n  -\r\n  - Game: Dots & Boxes\r\n    options: { Boxes: 3 X 3 }\r\n';
  const [one, other] = [
    await printed(clean, { seed: undefined }),
    await printed(typed, { seed: undefined }),
  ];
  expect([other.printout.seed, other.pages]).toEqual(['007', one.pages]);
});

describe('any text gives a value or our own error', () => {
  const size = sizeOption('4x4', 1, 20);
  const list = listOption([1], 26, 50);
  const typed = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'0129xX×, -:[]&*!\nAC'.split('')) }),
  );

  it.each<[string, (text: string) => unknown]>([
    ['a size', (text) => size.read(text)],
    ['a list', (text) => list.read(text)],
    ['a code', readCode],
    ['players', readPlayers],
    ['YAML', read],
  ])('as %s', (_, parse) => {
    const outcome = (text: string) => {
      try {
        return parse(text) === undefined ? 'nothing' : 'value';
      } catch (error) {
        return (error as Error).name;
      }
    };
    fc.assert(
      fc.property(typed, (text) => {
        expect(['value', 'UserError']).toContain(outcome(text));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('and what is printed reads back the same', () => {
    const side = fc.integer({ min: 1, max: 20 });
    const readsBack = fc.property(
      side,
      side,
      fc.constantFrom('x', ' x ', '×', 'X'),
      fc.array(side, { minLength: 1 }),
      (columns, rows, by, numbers) => {
        expect(size.read(`${columns}${by}${rows}`)).toBe(`${columns}x${rows}`);
        expect(list.read(String(numbers))).toEqual(numbers);
      },
    );
    fc.assert(readsBack, { seed: 1 });
  });
});
