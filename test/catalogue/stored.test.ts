import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { extendCatalogue } from '../../src/catalogue/catalogue.ts';
import { YamlFile } from '../../src/catalogue/yaml-file.ts';
import { GAMES } from '../../src/games/registry.ts';
import { reportPuzzle } from '../../src/reports/puzzles.ts';
import { found, catalogue, samplePuzzles } from '../support/games.ts';

const copied = (name: string) =>
  readFileSync(new URL(`../fixtures/release-1/${name}`, import.meta.url), 'utf8');

const laidOver = (...texts: string[]) =>
  texts.reduce(
    (base, text) => extendCatalogue(base, new YamlFile({ name: 'mine.yaml', text })),
    catalogue,
  );

it.each([
  ['templates/words.yaml', 'games.yaml'],
  ['languages/es/words.yaml', 'languages/es/games.yaml'],
])('opens and prints the first release’s %s and %s', (...names) => {
  const stored = laidOver(...names.map(copied));
  expect(stored.notes).toEqual(names.map(() => expect.stringContaining('keys no longer use')));
  for (const puzzle of GAMES.flatMap((game) => samplePuzzles(game)))
    expect(reportPuzzle(stored, puzzle).frames).not.toEqual([]);
});

it('keeps a stored rewording of a phrase that is still printed', () => {
  const stored = laidOver(copied('games.yaml').replace('Draw {move}.', 'Pencil in {move}.'));
  const [puzzle] = samplePuzzles(found(GAMES.find(({ id }) => id === 'dots-and-boxes')));
  expect(reportPuzzle(stored, puzzle).explanation).toMatch(/^Pencil in /);
});

it('still refuses a phrase that never was, and notes words that YAML dropped', () => {
  expect(() => laidOver('words: { winer: Champion }')).toThrow(/Did you mean "winner"/);
  expect(laidOver('games:\n  sim:\n    title: Sim #2').notes).toEqual([
    expect.stringContaining('#2'),
  ]);
});
