import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { adjacent } from '../../src/base/lists.ts';
import type { TypedSettings } from '../../src/jobs/settings.ts';
import { RISING_KINDS } from '../../src/puzzles/kind-names.ts';
import type { Scene } from '../../src/scene/scene.ts';
import { catalogue } from '../support/games.ts';
import { printed } from '../support/host.ts';
import { faultsOf, figuresOf, wordsOn } from '../support/measure.ts';

async function pack(settings: TypedSettings, template = 'road-trip') {
  const { printout, data, pages, notes } = await printed(template, { allKinds: true, ...settings });
  const games = printout.games ?? [];
  const kindsOf = (name?: string) =>
    adjacent(
      data.filter(({ player }) => player === name),
      ({ kind }) => kind,
    ).map(([{ kind }]) => kind);
  return { data, pages, notes, games, kindsOf, ids: games.map(({ entry }) => entry.id) };
}

const backOf = (pages: readonly Scene[]) =>
  pages.filter((page) => /^(Hints|Answers)/.test(wordsOn(page)));

const gameOn = (page: Scene) =>
  catalogue.entries.find(({ title }) => wordsOn(page).startsWith(title));

describe('six hours for children of 4, 7 and 12', () => {
  const made = pack({ players: 'Ava:4,Ben:7,Cal:12', minutes: 360 });

  it('has games for each pair, one for all three, and at most three pages of any together', async () => {
    const { games, pages } = await made;
    const ages = games.map(({ entry }) => entry.age);
    expect(games.length).toBeGreaterThanOrEqual(7);
    expect([Math.min(...ages), Math.max(...ages)]).toEqual([5, 7]);
    expect(games.filter(({ overrides }) => overrides.players === 3)).toHaveLength(1);
    const runs = adjacent(pages, gameOn).filter(([page]) => gameOn(page));
    expect(Math.max(...runs.map(({ length }) => length))).toBeLessThanOrEqual(3);
  });

  it('takes each child up through the kinds as far as their age allows', async () => {
    const { kindsOf, pages } = await made;
    expect(['Ava', 'Ben', 'Cal'].map(kindsOf)).toEqual([
      ['warm-up', 'solo'],
      RISING_KINDS,
      RISING_KINDS.slice(1),
    ]);
    const headings = pages.map(wordsOn).join();
    expect(headings).toContain('A picture for Ava to color');
    expect(headings).not.toMatch(/fence, Ava|jumps, Ava|for Cal to color/);
  });

  it('meets the printing standard, with a quarter at most for hints and answers', async () => {
    const { pages } = await made;
    expect(pages.flatMap(faultsOf)).toEqual([]);
    expect(4 * backOf(pages).length).toBeLessThanOrEqual(pages.length);
  });
});

it.each(['Kai:13,Lou:15', 'Ivy:5,Max:5', 'Al:4'])(
  'keeps an hour’s hints and answers for %s to a quarter',
  async (players) => {
    const { pages, data } = await pack({ players, minutes: 60 });
    expect(data.length).toBeGreaterThan(9);
    expect(4 * backOf(pages).length).toBeLessThanOrEqual(pages.length);
    expect(pages.flatMap(faultsOf)).toEqual([]);
  },
);

it('does not open with the games for five for two teenagers', async () => {
  const { games } = await pack({ players: 'Kai:13,Lou:15', minutes: 60 });
  expect(games[0].entry.age).toBeGreaterThanOrEqual(7);
});

describe('a child alone', () => {
  const alone = { players: 'Zoe:8', minutes: 120 };

  it('gets all four kinds, and no blank boards', async () => {
    const { kindsOf, pages } = await pack(alone);
    expect(kindsOf(undefined)).toEqual(RISING_KINDS);
    expect(pages.map(wordsOn).join()).not.toMatch(/boards to play on|Winner|Scoreboard/);
    expect(4 * backOf(pages).length).toBeLessThanOrEqual(pages.length);
  });

  it('keeps all four kinds within --max-pages, and uses the pages', async () => {
    const { kindsOf, pages } = await pack({ ...alone, maxPages: 14 });
    expect([kindsOf(undefined), pages.length]).toEqual([RISING_KINDS, 14]);
  });
});

it('gives a second volume new games, new puzzles and a new cover', async () => {
  const [first, second] = await Promise.all(
    [1, 2].map((volume) => pack({ players: 'Mia:8,Leo:8', minutes: 30, volume })),
  );
  const codes = new Set(first.data.map(({ code }) => code));
  expect(second.ids.filter((id) => first.ids.includes(id))).toEqual([]);
  expect(second.data.filter(({ code }) => codes.has(code))).toEqual([]);
  const [before, after] = [first, second].map(({ pages }) =>
    figuresOf(pages[0]).map(({ alt }) => alt),
  );
  expect(after).not.toEqual(before);
});

it('lists other kinds as data only when asked, and keeps the usual pack near 20 pages', async () => {
  const [usual, all] = await Promise.all([pack({ allKinds: false }), pack({})]);
  expect([usual.kindsOf(undefined), all.kindsOf(undefined)]).toEqual([
    ['winning-move'],
    RISING_KINDS,
  ]);
  expect(Math.abs(usual.pages.length - 20)).toBeLessThanOrEqual(3);
});

it('prints only winning moves from a template of the first release', async () => {
  const stored = readFileSync(
    new URL('../fixtures/release-1/templates/road-trip.yaml', import.meta.url),
    'utf8',
  );
  const { kindsOf } = await pack({ players: 'Al:4,Bo:8', minutes: 20 }, stored);
  expect(['Al', 'Bo'].map(kindsOf)).toEqual([['winning-move'], ['winning-move']]);
});

it('gives each of twelve players stars to color, under one instruction a page', async () => {
  const players = 'ABCDEFGHIJKL'.split('').map((letter) => `${letter}${letter}y:8`);
  const template = 'version: 1\ntitle: Party\ngames: [sim, nim]\nsections: [games, scoreboard]';
  const { pages } = await pack({ players: players.join() }, template);
  const asking = pages.map(wordsOn).filter((words) => words.includes('Color a star'));
  const named = asking.map((words) => words.split('Color a star')[1].match(/\b[A-L]{2}y\b/g) ?? []);
  expect(named.flat()).toHaveLength(12);
  expect(named.filter(({ length }) => length === 0)).toEqual([]);
});

it('does not take a player without an age to be as young as the youngest', async () => {
  const { kindsOf, pages } = await pack({ players: 'Al:4,Nana', minutes: 30 });
  expect(kindsOf('Al')).not.toContain('winning-move');
  expect(kindsOf('Nana')).toContain('winning-move');
  expect(pages.map(wordsOn).join()).not.toContain('A picture for Nana');
});

it('gives the gentlest puzzles to a child who is too young for any', async () => {
  const { pages } = await pack({ players: 'Al:3,Bo:6,Cy:11', minutes: 120 });
  const words = pages.map(wordsOn).join();
  expect(words).toContain('Number the grapes, Al');
  expect(words).not.toMatch(/fence, Al|jumps, Al/);
});
