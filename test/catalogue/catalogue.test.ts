import { describe, expect, it } from 'vitest';

import type { DrawnBoard } from '../../src/boards/regions/region-board.ts';
import { findFault } from '../../src/boards/regions/survey.ts';
import { extendCatalogue, readBuiltInCatalogue } from '../../src/catalogue/catalogue.ts';
import { chooseGames, engineOf } from '../../src/catalogue/choices.ts';
import { findEntry } from '../../src/catalogue/entry.ts';
import { YamlFile } from '../../src/catalogue/yaml-file.ts';
import { FAMILIES } from '../../src/games/blank.ts';
import { readSetup } from '../../src/games/position.ts';
import { catalogueSources } from '../../src/node/package-files.ts';
import { sheetDocument } from '../../src/pages/documents.ts';
import { catalogue } from '../support/games.ts';
import { contextFor, faultsOf, figuresOf, wordsOn } from '../support/measure.ts';

const extend = (text: string) =>
  extendCatalogue(catalogue, new YamlFile({ name: 'mine.yaml', text }));

function pagesOf(text: string, name: string) {
  const mine = extend(text);
  return sheetDocument(contextFor('letter', 'test', mine), chooseGames(mine, [name], []), 1).pages;
}

const ownGame = (board: string, more = '') => `
games:
  gomoku:
    board: ${board}
    title: Gomoku
    pitch: Five in a row.
    age: 6
    minutes: 10
    needs: 1 pencil
    rules: [Take turns to write X or O.]
    win: Five in a row wins.
    ${more}`;

describe('the built-in catalogue', () => {
  it('passes every check, with its examples replayed', () => {
    expect(readBuiltInCatalogue(catalogueSources(), { thorough: true })).toEqual(catalogue);
  });

  it('shows its examples on boards that pass the checks', () => {
    const boards = catalogue.entries.flatMap((entry) =>
      entry.examples
        .filter(({ board }) => board?.seed)
        .map(
          ({ options, board }) => readSetup(engineOf(entry), options, board).board as DrawnBoard,
        ),
    );
    const faults = boards.map(({ neighbors, drawn }) =>
      findFault(
        drawn.art.regions.map(({ outline }) => outline),
        neighbors,
      ),
    );
    expect(new Set(faults)).toEqual(new Set([undefined]));
  });

  it('finds a game by id or title, in any case, and suggests the nearest', () => {
    expect(
      ['SIM', 'Dots & Boxes', 'black_hole'].map((name) => findEntry(catalogue, name).id),
    ).toEqual(['sim', 'dots-and-boxes', 'black-hole']);
    expect(() => findEntry(catalogue, 'dots-and-bxes')).toThrow('Did you mean "dots-and-boxes"?');
    expect(() => findEntry(catalogue, 'grapes')).toThrow('Did you mean "bunch-of-grapes"?');
  });

  it('has words that follow the options', () => {
    const said = (game: string, setting: string) =>
      wordsOn(
        sheetDocument(contextFor('a4'), chooseGames(catalogue, [game], [setting]), 1).pages[0],
      );
    expect(said('dots-and-boxes', 'boxes=1x1')).toContain('2 by 2 dots make 1 box.');
    expect(said('prophecies', 'size=5x5')).toContain('1 to 5');
    expect(said('prophecies', 'size=4x4')).toContain('1 to 4');
    expect(said('nim', 'last=loses')).toContain('if your rival has to cross off the very last');
    expect(said('nim', 'last=wins')).toContain('if you cross off the very last');
    expect(said('black-hole', 'players=3')).toMatch(/3 players.*Hat.*up to 9/);
  });
});

describe('a user’s catalogue', () => {
  it('rewords a game and leaves the rest of it', () => {
    const words = wordsOn(
      pagesOf(
        'games:\n  SIM:\n    Title: Triangles\n    head_start: 2026\n    roles: [Red, Blue]',
        'triangles',
      )[0],
    );
    for (const part of ['Triangles', 'Head start: 2026', 'One of you is Red'])
      expect(words).toContain(part);
  });

  it('reuses an engine with other options', () => {
    const text =
      'games:\n  tiny:\n    engine: dots-and-boxes\n    title: Tiny Boxes\n    options: { boxes: 2 × 3 }';
    expect(wordsOn(pagesOf(text, 'tiny')[0])).toContain('3 by 4 dots make 6 boxes');
    expect(engineOf(findEntry(extend(text), 'tiny')).id).toBe('dots-and-boxes');
  });

  it.each(Object.keys(FAMILIES))('adds a game with only rules and a %s', (board) => {
    const [page] = pagesOf(ownGame(board), 'gomoku');
    expect(faultsOf(page)).toEqual([]);
    expect(figuresOf(page).length).toBeGreaterThan(0);
  });

  it('prints Gomoku on 15x15, and says why it has no puzzles', () => {
    const text = ownGame('grid', 'options: { size: 15x15 }');
    expect(
      pagesOf(text, 'gomoku')
        .flatMap(figuresOf)
        .map(({ spaces }) => spaces.length),
    ).toEqual([225]);
    expect(() => engineOf(findEntry(extend(text), 'gomoku'))).toThrow(/no engine/);
  });

  it('prints a title as it is, whatever is in it', () => {
    expect(wordsOn(pagesOf('games:\n  sim:\n    title: "<b>{dots}</b> & co"', 'sim')[0])).toContain(
      '<b>{dots}</b> & co',
    );
  });

  it.each([
    ["l'{first} gagne, d'<b>accord</b>", "l'Red gagne, d' accord"],
    ["l'{first} et l'{second}", "l'Red et l'Blue"],
    ["Say '{first}' aloud", "Say 'Red' aloud"],
    ["{dots, plural, one {le} other {l'# d'}}or", "l'6 d'or"],
    ["A '{' and a '<', it''s {first}'s", "A { and a <, it's Red's"],
    ["The sets '{1, 2}' and '{a}'", 'The sets {1, 2} and {a}'],
    ["Only '{name}' here", 'Only {name} here'],
    ['{first, date} {first, time, short} {dots, date} end', 'Red Red 6 end'],
    ['{first, number} {dots, number, currency} {dots, number, percent}', 'Red 6 600%'],
    ['{first, plural, one {a} other {b}} end', 'b end'],
  ])('prints the text %j', (tip, words) => {
    const text = JSON.stringify({ games: { sim: { roles: ['Red', 'Blue'], tip } } });
    expect(wordsOn(pagesOf(text, 'sim')[0])).toContain(`Tip: ${words}`);
  });

  const example = (step: string) =>
    `games:\n  sim:\n    examples:\n      - steps:\n          - { caption: Look., ${step} }`;

  it.each([
    [
      'games:\n  sim:\n    titel: X',
      '3:5: games.sim.titel: unknown key "titel". Did you mean "title"?',
    ],
    ['games:\n  sim:\n    age: old', '3:5: games.sim.age: this should be a number'],
    ['games:\n  simm:\n    tip: X', '2:3: unknown game "simm". Did you mean "sim"?'],
    [
      'games:\n  sim:\n    options:\n      dot: 5',
      '4:7: unknown option "dot". Did you mean "dots"?',
    ],
    [
      'games:\n  sim:\n    options: { dots: 99 }',
      '3:16: dots: "99" is not a whole number from 3 to 12',
    ],
    [
      'games:\n  sim:\n    rules:\n      - Fine.\n      - Join {dost}.',
      '5:9: unknown placeholder "dost". Did you mean "dots"?',
    ],
    ['games:\n  sim:\n    tip: Open { brace', '3:5: this text has a stray'],
    ['games:\n  mine:\n    board: grid\n    title: Mine', '2:3: mine still needs: pitch, age'],
    ['games:\n  mine:\n    engine: sim', '2:3: the title "Sim" is taken by sim'],
    ['words:\n  winer: Champion', '2:3: unknown phrase "winer". Did you mean "winner"?'],
    [
      'version: 2\nnovelty: true',
      '1:1: this release of paper-games reads version 1, not version 2',
    ],
    ['games:\n  sim: [', '2:9: this is not valid YAML'],
    [example('moves: [a-b, b-a]'), '5:44: example move 2 (b-a): those dots are already joined'],
    [example('forbidden: a-b'), '5:31: the example forbids a-b, but the rules allow it'],
    [example('winner: 1'), '5:31: the example names a winner, but its game is not over'],
  ])('gives the file, line and column of a mistake in %j', (text, message) => {
    expect(() => extend(text)).toThrow(`mine.yaml:${message}`);
  });
});

describe('--set', () => {
  const overrides = (...settings: string[]) =>
    chooseGames(catalogue, ['sim', 'dots-and-boxes'], settings).map((each) => each.overrides);

  it('goes to those games that have the option', () => {
    expect(overrides('Sim.dots=5', 'DOTS=7', 'boxes=3 X 2')).toEqual([
      { dots: 5 },
      { boxes: '3x2' },
    ]);
  });

  it.each([
    ['boxs=3x3', /Did you mean "boxes"/],
    ['boxes', /NAME=VALUE/],
    ['boxes=0x3', /not a size from/],
    ['black-hole.levels=5', /not one of the chosen games/],
  ])('refuses %s', (setting, message) => {
    expect(() => overrides(setting)).toThrow(message);
  });
});
