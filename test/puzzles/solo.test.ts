import { describe, expect, it } from 'vitest';
import { memoize, range } from '../../src/base/lists.ts';
import { Random } from '../../src/base/random.ts';
import { Grid } from '../../src/boards/grid.ts';
import type { Game } from '../../src/games/game.ts';
import { LEVELS } from '../../src/games/ideas.ts';
import { GAMES } from '../../src/games/registry.ts';
import { builtInCatalogue } from '../../src/node/catalogue.ts';
import { levelsFor } from '../../src/puzzles/levels.ts';
import { puzzleOfCode } from '../../src/puzzles/proving.ts';
import type { Puzzle } from '../../src/puzzles/puzzle.ts';
import { findPuzzles } from '../../src/puzzles/search/finder.ts';
import { packGivens } from '../../src/puzzles/solo/givens.ts';
import { solo, soloOf } from '../../src/puzzles/solo/index.ts';
import type { SoloDetail } from '../../src/puzzles/solo/key.ts';
import { BLANK, deduce } from '../../src/puzzles/solo/rule.ts';
import { SOLO_RULES } from '../../src/puzzles/solo/rules.ts';
import { sampleOf } from '../../src/puzzles/solo/sample.ts';
import { deductionsUpTo, facingOneWay } from '../../src/puzzles/solo/setting.ts';
import { reportPuzzle } from '../../src/reports/puzzles.ts';
import type { SoloReport } from '../../src/reports/shapes.ts';
import pinned from '../fixtures/solo-codes.json' with { type: 'json' };
import { catalogue } from '../support/games.ts';
import { nameAt, solutionsOf } from '../support/solo-search.ts';

const EACH_LEVEL = Number(process.env.THOROUGHNESS ?? 1);

const games = GAMES.filter((game) => solo.offers(game));
const gameNamed = (id: string) => games.filter((game) => game.id === id)[0];
const reportOf = (puzzle: Puzzle, words = catalogue) => reportPuzzle(words, puzzle) as SoloReport;

const search = (game: Game, levels = levelsFor('mixed', 3 * EACH_LEVEL), overrides = {}) =>
  findPuzzles({ kind: 'solo', game, overrides, seed: 'test', levels }).map(
    ({ solution, ...find }) =>
      ({ ...solution, ...find, kind: 'solo', entryId: game.id }) as Puzzle<SoloDetail>,
  );
const puzzlesOf = memoize((game: Game) => search(game));

it('gives each game the rule that suits its board', () => {
  expect(Object.fromEntries(games.map(({ id, solo: play }) => [id, play?.rule]))).toEqual({
    'bunch-of-grapes': 'path',
    'knight-chase': 'path',
    'number-chain': 'path',
    'stained-glass': 'coloring',
    'reverse-stained-glass': 'coloring',
    'black-hole': 'sums',
    'dots-and-boxes': 'loop',
  });
});

describe.each(games)('$id', (game) => {
  it('has exactly one solution, which is the key’s', () => {
    for (const { solo: data, code } of puzzlesOf(game).map((each) => reportOf(each)))
      expect(solutionsOf(data), code).toEqual([data.solution]);
  });

  it('needs a deduction of its level, and none above', () => {
    for (const puzzle of puzzlesOf(game)) {
      const { spaces, detail } = soloOf(puzzle);
      const rule = SOLO_RULES[detail.rule];
      const solvedAt = LEVELS.find(
        (level) => deduce(rule, spaces, detail, deductionsUpTo(rule, level)).solution,
      );
      expect(solvedAt, puzzle.code).toBe(puzzle.level);
      const named = rule.deductions.filter(({ name }) => puzzle.ideas.includes(name));
      expect(deduce(rule, spaces, detail, named).solution).toEqual(detail.solution);
    }
  });

  it('is proved again from a code of at most 40 characters', () => {
    for (const puzzle of puzzlesOf(game)) {
      expect(puzzle.code?.length).toBeLessThanOrEqual(40);
      expect(reportOf(puzzleOfCode(puzzle.code ?? ''))).toEqual(reportOf(puzzle));
    }
  });

  it('claims nothing false once a clue is lost or changed', () => {
    const random = new Random(game.id);
    let refused = 0;
    for (const puzzle of puzzlesOf(game)) {
      const { detail } = soloOf(puzzle);
      for (const [space, clue] of detail.clues.entries()) {
        for (const other of clue < 0 ? [] : [BLANK, random.integer(0, clue + 2)]) {
          const givens = packGivens({ ...detail, clues: detail.clues.with(space, other) });
          const solution = solo.solve({ position: puzzle.position, givens });
          const data = solution && reportOf({ ...puzzle, ...solution }).solo;
          expect(data && solutionsOf(data)).toEqual(data && [data.solution]);
          if (!solution) refused++;
        }
      }
    }
    expect(refused).toBeGreaterThan(0);
  });

  it('refuses givens that are noise', () => {
    const random = new Random(game.id);
    const [{ position }] = puzzlesOf(game);
    for (const length of range(60)) {
      const givens = range(length).map(() => random.integer(0, 8));
      expect(solo.solve({ position, givens })).toBeUndefined();
    }
  });

  it('counts no higher than ten at easy', () => {
    for (const { solo: data } of search(game, levelsFor('easy', 4)).map((each) => reportOf(each))) {
      const numbers = Object.values(data.rule === 'loop' ? data.clues : data.solution).map(Number);
      expect(Math.max(...numbers)).toBeLessThanOrEqual(10);
    }
  });

  it('has a sample with one solution, smaller than its puzzles', () => {
    const [easy] = puzzlesOf(game);
    const { spaces, detail } = sampleOf(game) ?? soloOf(easy);
    expect(spaces.names.length).toBeLessThan(soloOf(easy).spaces.names.length);
    expect(deduce(SOLO_RULES[detail.rule], spaces, detail).solution).toEqual(detail.solution);
  });
});

it.each([
  ['knight-chase', [5]],
  ['number-chain', [1, 2]],
])('lists the open squares that are a move apart in %s', (id, squaredSteps) => {
  const squares = range(25).map((index) => [index % 5, Math.floor(index / 5)]);
  for (const puzzle of puzzlesOf(gameNamed(id))) {
    const { neighbors = {} } = reportOf(puzzle).solo;
    const open = squares.filter(([x, y]) => nameAt(x, y) in neighbors);
    for (const [x, y] of open) {
      const near = open.filter(([a, b]) => squaredSteps.includes((a - x) ** 2 + (b - y) ** 2));
      expect(new Set(neighbors[nameAt(x, y)])).toEqual(new Set(near.map(([a, b]) => nameAt(a, b))));
    }
  }
});

it.each(Object.entries(pinned))('keeps the meaning of %s', (code, meaning) => {
  const { game, difficulty, solo: data } = reportOf(puzzleOfCode(code));
  expect([game, difficulty, Object.values(data.solution).join(' ')]).toEqual(meaning);
});

it('has words for every deduction, in each language', () => {
  const spanish = builtInCatalogue('es');
  const names = Object.values(SOLO_RULES).flatMap(({ deductions }) =>
    deductions.flatMap(({ name }) =>
      ['name', 'nudge', 'reason'].map((part) => `solo-${name}-${part}`),
    ),
  );
  expect(names.filter((name) => !(name in catalogue.words))).toEqual([]);
  expect(names.filter((name) => spanish.words[name] === catalogue.words[name])).toEqual([]);
  for (const puzzle of games.flatMap(puzzlesOf))
    expect(reportOf(puzzle, spanish).hint).not.toBe(reportOf(puzzle).hint);
});

it('sets a puzzle and its reflections alike, so that none comes twice', () => {
  const [puzzle] = puzzlesOf(gameNamed('number-chain'));
  const { spaces, detail } = soloOf(puzzle);
  for (const symmetry of new Grid(3, 3).symmetries()) {
    const turned = symmetry.map((square) => detail.clues[square]);
    expect(facingOneWay(spaces, turned)).toEqual(detail.clues);
  }
});

it('uses the board that is chosen, or says why it cannot', () => {
  const [tall] = search(gameNamed('black-hole'), ['medium'], { levels: 5 });
  expect(reportOf(tall).solo.levels).toBe(5);
  const [wide] = search(gameNamed('dots-and-boxes'), ['easy'], { boxes: '5x3' });
  expect(reportOf(wide).solo.boxes).toBe('5x3');
  expect(() => search(gameNamed('knight-chase'), ['easy'], { size: '26x26' })).toThrow(
    'too large for a puzzle code',
  );
  expect(() => search(gameNamed('black-hole'), ['hard'], { levels: 2 })).toThrow('found no hard');
});
