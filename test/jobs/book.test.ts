import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bounds, boxPolygon } from '../../src/scene/geometry.ts';
import type { Scene } from '../../src/scene/scene.ts';
import { shapesOf } from '../../src/scene/transform.ts';
import { printed, templateOf } from '../support/host.ts';
import { allNodes, faultsOf, figuresOf, inkBox, wordsOn } from '../support/measure.ts';

const SMALL = { games: ['nim,sim'], count: 3 };
const codesOf = ({ data }: { data: { code: string }[] }) => data.map(({ code }) => code);
const boardsOf = (page: Scene) => figuresOf(page).filter(({ box }) => box.width > 20);

it('enlarges a puzzle that has a small page to itself', async () => {
  const settings = { games: ['stained-glass'], count: 3, difficulty: 'hard', paper: 'half-letter' };
  const { pages } = await printed('puzzle-book', settings);
  const alone = pages.filter(
    (page) => /Puzzle \d/.test(wordsOn(page)) && boardsOf(page).length === 1,
  );
  expect([alone.length, alone.flatMap(faultsOf)]).toEqual([3, []]);
  expect(pages.flatMap(faultsOf)).toEqual([]);
  for (const page of alone) expect(boardsOf(page)[0].box.height).toBeGreaterThan(90);
});

describe.each(['6x9', 'letter', 'a4'])('a puzzle book on %s', (paper) => {
  const book = printed('puzzle-book', { ...SMALL, paper });

  it('meets the printing standard, with mirrored margins and a gutter', async () => {
    const { pages } = await book;
    expect(pages.flatMap(faultsOf)).toEqual([]);
    expect([pages.length >= 24, pages.length % 2]).toEqual([true, 0]);
    pages.forEach((page, index) => {
      const { x, width } = bounds(shapesOf(page.nodes).map(inkBox).flatMap(boxPolygon));
      expect(index % 2 === 0 ? x : page.width - x - width).toBeGreaterThan(21.5);
    });
  });

  it('goes from easy to hard, and its puzzles, hints and answers name each other’s pages', async () => {
    const { pages, data } = await book;
    expect(data.map(({ difficulty }) => difficulty).join()).toBe(
      'easy,medium,hard,easy,medium,hard',
    );
    const words = pages.map(wordsOn);
    const linksOn = (index: number) =>
      allNodes(pages[index].nodes).flatMap((node) =>
        node.kind === 'link' ? [`${node.alt} -> ${node.page}`] : [],
      );
    data.forEach((_, index) => {
      const [puzzle, hint, answer] = [' ', '.', ':'].map(
        (after) =>
          1 + words.findIndex((text, n) => n > 2 && text.includes(`Puzzle ${index + 1}${after}`)),
      );
      expect(answer - puzzle).toBeGreaterThan(1);
      expect(linksOn(puzzle - 1)).toEqual(
        expect.arrayContaining([
          `Hint: page ${hint} -> ${hint}`,
          `Answer: page ${answer} -> ${answer}`,
        ]),
      );
      for (const page of [hint, answer])
        expect(linksOn(page - 1)).toContain(`Puzzle: page ${puzzle} -> ${puzzle}`);
    });
  });
});

describe('a manifest', async () => {
  const first = await printed('puzzle-book', { ...SMALL, set: ['last=wins'] });
  const manifest = first.printout.manifest?.() ?? '';

  it('prints the same pages again, and the same puzzles with any seed', async () => {
    const again = await printed(manifest, { seed: undefined });
    expect(again.pages).toEqual(first.pages);
    expect(again.printout.manifest?.()).toBe(manifest);
    expect(codesOf(await printed(manifest, { seed: 'other' }))).toEqual(codesOf(first));
  });

  it('swaps one puzzle for a new one of its level, for good', async () => {
    const dull = first.data[1].code;
    const swapped = await printed(manifest, { leaveOut: [dull.toLowerCase()] });
    expect(codesOf(swapped).with(1, dull)).toEqual(codesOf(first));
    expect(swapped.data[1]).toMatchObject({
      code: expect.not.stringMatching(dull),
      difficulty: 'medium',
      position: { options: { last: 'wins' } },
    });
    expect(swapped.printout.manifest?.()).toContain(`leaveOut:\n  - ${dull}`);
  });

  it('keeps later volumes from repeating any earlier one', async () => {
    const next = (earlier = '') =>
      printed(
        'puzzle-book',
        { ...SMALL, set: ['last=wins'], leaveOut: ['earlier.yaml'] },
        { 'earlier.yaml': earlier },
      );
    const second = await next(manifest);
    const third = await next(second.printout.manifest?.());
    expect(new Set([first, second, third].flatMap(codesOf)).size).toBe(18);
  });

  it('of version 1 still names the same puzzles', async () => {
    const stored = readFileSync('test/fixtures/manifest-1.yaml', 'utf8');
    const { data, pages } = await printed(stored);
    expect(codesOf({ data })).toEqual([...(stored.match(/[\w-]+(?= # \d)/g) ?? []), null]);
    expect(pages.map(wordsOn).join()).toContain('For my family');
  });
});

describe('a curated book', () => {
  const book = (puzzles: string, more = '') => `
title: 2026
sections:
  - { title: Preface, text: "One <b>{line}</b>.\\n${'Many words. '.repeat(900)}" }
  - chapters
  - answers
words: { your-turn: Because }
games: [{ game: Dots & Boxes, options: { boxes: 2x2 }, puzzles: ${puzzles} }]
${more}`;

  it('has text pages, its own words and positions, and diagrams to export', async () => {
    const { pages, data, notes, printout } = await printed(
      book('[easy, { moves: a1-b1 a1-a2, difficulty: hard }]'),
    );
    expect(pages.flatMap(faultsOf)).toEqual([]);
    const words = pages.map(wordsOn).join(' ');
    expect(words).toContain('One <b>{line}</b>.');
    expect([words.match(/Many/g)?.length, words.match(/Because/g)?.length]).toEqual([900, 2]);
    expect(data).toMatchObject([{ difficulty: 'easy' }, { code: null, difficulty: 'hard' }]);
    expect(notes).toEqual([
      expect.stringMatching(/own positions of Dots and Boxes has \d winning moves/),
    ]);
    expect((await printout.diagrams?.())?.map(({ name }) => name)).toEqual([
      'puzzle-001',
      'key-001',
      'puzzle-002',
      'key-002',
    ]);
  });

  it.each([
    [book('[ACDE-FHJK]'), /mine.yaml:8:\d+: code "ACDE-FHJK": a character is wrong/],
    [book('[CTT85-4C8AT-T8TR]'), /this is a puzzle of \S+; list it under that game/],
    [book('[{ moves: a1-c3 }]'), /mine.yaml:8:\d+: move 1 \(a1-c3\)/],
    [book('[{ mvoes: a1-b1 }]'), 'Did you mean "moves"?'],
    [book('{ count: 1001 }'), 'the limit is 1000'],
    ['title: x\ngames: [sim]\nsections: [answers, puzzles]', '"answers" must come after'],
    ['title: x\ngames: [sim]\nsections: [covr]', 'Did you mean "cover"?'],
    ['title: x\nsections: [cover]', 'name some games'],
  ])('names a mistake and its place: %#', (text, message) => {
    expect(() => templateOf(text)).toThrow(message);
  });
});
