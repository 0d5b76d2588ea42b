import { describe, expect, it } from 'vitest';
import { range, sum } from '../../src/base/lists.ts';
import { Random } from '../../src/base/random.ts';
import { analyze } from '../../src/engine/analysis.ts';
import { legalMoves, winnerOf } from '../../src/engine/play.ts';
import { Solver } from '../../src/engine/solver.ts';
import { blankBoard } from '../../src/games/blank.ts';
import { LEVELS } from '../../src/games/ideas.ts';
import type { Options } from '../../src/games/kit/options.ts';
import { nim } from '../../src/games/nim/index.ts';
import { taking, type Nim } from '../../src/games/nim/rules.ts';
import { startOf } from '../../src/games/position.ts';
import { puzzleOfPosition } from '../../src/puzzles/proving.ts';
import { identityOf } from '../../src/puzzles/puzzle.ts';
import { attemptPuzzle } from '../../src/puzzles/winning-move/attempt.ts';
import { arguedKey } from '../../src/puzzles/winning-move/grading.ts';
import { reportPuzzle } from '../../src/reports/puzzles.ts';
import { found, catalogue, position, state } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

const start = (rows: number[], last = 'loses', moves = '') =>
  state<Nim>({ game: 'nim', options: { rows, last }, moves });
const typed = (diagram: string, toMove?: number) =>
  state<Nim>({ game: 'nim', options: { rows: [2, 3] }, diagram, toMove });
const rowsLeft = (game: Nim) =>
  game.lengths
    .map((_, row) => game.leftIn(row))
    .filter(Boolean)
    .toSorted((a, b) => a - b);
const xor = (rows: number[]) => rows.reduce((all, row) => all ^ row, 0);
const areSingles = (rows: number[]) => rows.every((row) => row === 1);

/** Every position of up to four rows with up to six marks each, in one order. */
const POSITIONS = range(7 ** 4)
  .map((code) => range(4).map((place) => Math.floor(code / 7 ** place) % 7))
  .filter((rows) => rows.every((row, index) => row >= (rows[index - 1] ?? 0)) && sum(rows) > 0)
  .map((rows) => rows.filter(Boolean));

const keyOf = (rows: number[], last = 'loses') =>
  reportPuzzle(
    catalogue,
    found(puzzleOfPosition(position({ game: 'nim', options: { rows, last } }))),
  );

describe('nim', () => {
  it('gives the game to whoever the last mark favors', () => {
    expect(winnerOf(start([1, 2], 'loses', 'b-2 a-1'))).toBe(1);
    expect(winnerOf(start([1, 2], 'wins', 'b-2 a-1'))).toBe(2);
  });

  it.each([
    ['b-0', 'at least one mark'],
    ['c-1', 'there is no row c'],
    ['b-4', 'starts with only 3 marks'],
    ['b-2 b-2', 'row b has only 1 mark left'],
    ['a-2 a-1', 'row a has no marks left'],
  ])('refuses %s', (moves, reason) => {
    expect(() => start([2, 3], 'loses', moves)).toThrow(reason);
  });

  it.each(['loses', 'wins'] as const)('follows Bouton’s rule when the last mark %s', (last) => {
    for (const rows of [...POSITIONS, [1, 3, 5, 7]]) {
      const isLost = last === 'loses' && areSingles(rows) ? rows.length % 2 === 1 : xor(rows) === 0;
      expect([
        rows,
        new Solver(startOf({ game: nim, options: { rows, last }, board: undefined })).wins(2),
      ]).toEqual([rows, isLost]);
    }
  });

  it('varies blank boards unless the rows are set', () => {
    const rowsOf = (overrides: Options, seed: number) =>
      blankBoard(nim, overrides, new Random(seed), 0).setup?.options.rows as number[];
    const boards = range(30).map((seed) => rowsOf({}, seed));
    expect(new Set(boards.map(({ length }) => length))).toEqual(new Set([3, 4, 5]));
    expect(boards.filter((rows) => new Set(rows).size < rows.length)).toEqual([]);
    expect(rowsOf({ rows: [2, 2] }, 0)).toEqual([2, 2]);
  });

  it('reads a diagram without splitting a row, and asks whose turn it is only if it must', () => {
    expect(rowsLeft(typed('||\n|x|'))).toEqual([2, 2]);
    expect(typed('||\n|x|').toMove).toBe(2);
    expect([1, 2].map((toMove) => typed('a ||\nb |XX', toMove).toMove)).toEqual([1, 2]);
    expect(() => typed('||\n|xx')).toThrow('add toMove');
  });

  it.each([
    ['||', 'it has 1 rows'],
    ['||\n||||', 'row b has 4 marks'],
    ['|o\n|||', 'row a has "o"'],
    ['|x\n|||', "it is player 2's turn"],
  ])('refuses the diagram %j', (diagram, reason) => {
    expect(() => typed(diagram, 1)).toThrow(reason);
  });

  it('takes other orders of the rows for the same puzzle', () => {
    const identity = (game: Nim) => nim.puzzles.identity(game);
    expect(identity(start([5, 1, 3]))).toBe(identity(start([1, 2, 3, 5], 'loses', 'b-2')));
    expect(identity(start([5, 1, 3]))).not.toBe(identity(start([5, 2, 3])));
  });

  it.each(LEVELS)('has 30 different %s puzzles or more', (level) => {
    const essences = new Set<string>();
    for (let index = 0; index < 600 && essences.size < 30; index++) {
      const { result } = attemptPuzzle(
        { kind: 'winning-move', game: nim, overrides: {}, level, seed: 'pool' },
        index,
      );
      if (typeof result !== 'string') essences.add(identityOf(result));
    }
    expect(essences.size).toBe(30);
  });

  it.each(['loses', 'wins'])('has an ending just where one wins, when the last mark %s', (last) => {
    for (const rows of POSITIONS) {
      const game = start(rows, last);
      const sight = nim.puzzles.endings.map((ending) => ending.see(game, 2)).find(Boolean);
      expect([rows, sight !== undefined]).toEqual([rows, new Solver(game).wins(2)]);
      for (const { moves, caption } of sight?.sequel?.() ?? []) {
        for (const move of moves) {
          expect(legalMoves(game)).toContain(move);
          game.make(move);
        }
        const left = rowsLeft(game);
        expect(new Solver(game).wins(2)).toBe(true);
        const isInPairs = left.every((count, at) => count === left[at ^ 1]);
        expect(isInPairs || caption.name !== 'copy-caption').toBe(true);
      }
    }
  });

  it.each([
    [[1, 1, 5], ['singles']],
    [[3, 5], ['twins']],
    [
      [1, 2, 7],
      ['one-two-three', 'twins'],
    ],
    [
      [2, 4, 8],
      ['odd-group', 'groups'],
    ],
  ])('explains %j by the simplest idea that fits', (rows, ideas) => {
    for (const last of ['loses', 'wins']) {
      const key = keyOf(rows, last);
      expect([key.complete, key.ideas]).toEqual([true, ideas]);
      const tellsTheTwist = /odd number of singles|whole other row/.test(key.explanation);
      expect(ideas[0] === 'singles' || tellsTheTwist === (last === 'loses')).toBe(true);
    }
  });

  it('teaches binary as groups, and calls it hard', () => {
    const game = start([2, 4, 8]);
    expect(arguedKey(nim, new Solver(game), taking(2, 2))?.level).toBe('hard');
    expect(keyOf([2, 4, 8]).frames[0].caption).toMatch(
      /groups of 8, 4, 2,? and 1.*Row c’s 8 had no partner.*need 4\+2\./,
    );
  });

  it('parts the replies to 1, 2, 3 that lead to single matches from those that do not', () => {
    expect(keyOf([1, 2, 7]).explanation).toMatch(/leave 2 and 2.*1 or 3 single matches/);
    expect(keyOf([1, 2, 7], 'wins').explanation).not.toContain('single matches');
  });
});

describe('the search of nim', () => {
  it.each(['loses', 'wins'])('agrees with a plain search when the last mark %s', (last) => {
    expectPlainSearchAgrees(nim, { rows: [1, 2, 4, 5], last }, 10, 2000);
  });

  it('values every move on the largest board', () => {
    const rows = Array.from({ length: 26 }, () => 50);
    const { moves } = analyze(state({ game: 'nim', options: { rows } }));
    expect(moves.filter(({ value }) => value === -1)).toHaveLength(26 * 50);
  });
});
