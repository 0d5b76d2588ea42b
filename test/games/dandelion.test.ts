import { describe, expect, it } from 'vitest';
import type { Phrase } from '../../src/base/phrase.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { Budget } from '../../src/engine/shortcuts.ts';
import { Solver } from '../../src/engine/solver.ts';
import { dandelion } from '../../src/games/dandelion/index.ts';
import { BARE, SEED } from '../../src/games/dandelion/meadow.ts';
import type { Dandelion } from '../../src/games/dandelion/rules.ts';
import { DandelionSearch } from '../../src/games/dandelion/search.ts';
import { readMove } from '../../src/games/kit/referee.ts';
import { diagramOf, stateOf } from '../../src/games/position.ts';
import { catalogue, keyOf, position, samplePuzzles, state } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

/** One position for each idea, whatever the sample puzzles turn out to be. */
const SET_POSITIONS = [
  ['4x4', 'c3 N b2 SE a4 NW b3 NE d3 S a3'],
  ['5x4', 'c2 N c3 SW d1 SE b2 S b1 NW a3'],
  ['5x5', 'c3 NW b3 E e1 N c4 NE e4 SE a2 W'],
  ['5x4', 'd3 NE c3 W b1 SW b2 S c1'],
  ['5x4', 'c2 N c3 S b3 SW a1 NW'],
];

const play = (size: string, moves: string, plant = 'open') =>
  state<Dandelion>({ game: 'dandelion', options: { size, plant }, moves });

const picture = (game: Dandelion) =>
  diagramOf(dandelion, game)
    .split('\n')
    .slice(1, -1)
    .map((row) => row.replaceAll(/[\d ]/g, ''));

const moveOf = (game: Dandelion, name: string) => readMove(dandelion.notation, game, name);

/** Whether any line of play that leaves out the wind `skipped` drops a seed in the square. */
function canBeSeeded(game: Dandelion, cell: number, skipped: string): boolean {
  if (game.content(cell) !== BARE) return game.content(cell) === SEED;
  return legalMoves(game)
    .filter((move) => dandelion.notation.write(game, move) !== skipped)
    .some((move) => after(game, [move], () => canBeSeeded(game, cell, skipped)));
}

/** With the Wind to move: the empty squares that fewer than two of its gusts would seed. */
function inDoubt(game: Dandelion) {
  const gustsTo = (cell: number) =>
    legalMoves(game).filter((gust) => after(game, [gust], () => game.content(cell) === SEED));
  return game.grid.cells
    .filter((cell) => game.content(cell) === BARE && gustsTo(cell).length < 2)
    .map((cell) => game.grid.name(cell));
}

describe('dandelion', () => {
  it('blows seeds from every flower to the edge, over anything, and not from seeds', () => {
    expect(picture(play('4x3', 'a2 E b3 N'))).toEqual(['**..', 'F***', '.F..']);
    expect(picture(play('4x2', 'b1 S a1 E'))).toEqual(['FF**', '.*..']);
  });

  it('plants on a seed only with plant: seeds, and never on a flower', () => {
    expect(() => play('3x3', 'a1 E b1')).toThrow(/has a seed/);
    expect(picture(play('3x3', 'a1 E b1', 'seeds'))[0]).toBe('FF*');
    expect(() => play('3x3', 'a1 E a1', 'seeds')).toThrow(/already has a flower/);
  });

  it('refuses a wind twice, and a move of the other role', () => {
    expect(() => play('3x3', 'a1 E a2 E')).toThrow(/blown already/);
    expect(() => play('3x3', 'a1 a2')).toThrow(/Wind's turn/);
    expect(() => play('3x3', 'N')).toThrow(/Dandelions' turn/);
  });

  it('ends as soon as the grid is full, or after the seventh gust', () => {
    expect(winnerOf(play('2x2', 'a1 E a2 N b2'))).toBe(1);
    expect(winnerOf(play('2x2', 'a1 S b1 SE'))).toBe(1);
    const sixRounds = 'a1 N b1 NE c1 NW d1 W e1 SW f1 SE';
    expect(play('7x7', `${sixRounds} g1`).isOver()).toBe(false);
    expect(winnerOf(play('7x7', `${sixRounds} g1 E`))).toBe(2);
    expect(winnerOf(play('7x7', `${sixRounds} g1 S`))).toBe(1);
  });

  it('is won by the Dandelions from every opening on 5x5, with plant: seeds', () => {
    const start = play('5x5', '', 'seeds');
    const solver = new Solver(start);
    const upToSymmetry = ['c3', 'c2', 'b2', 'c1', 'b1', 'a1'];
    expect(upToSymmetry.filter((name) => !solver.winsWith(moveOf(start, name)))).toEqual([]);
  });

  it('refuses an impossible diagram', () => {
    const read = (rows: string, winds: string) => () =>
      state({
        game: 'dandelion',
        options: { size: '3x3' },
        diagram: `${rows.replaceAll(' ', '\n')}\nwinds used: ${winds}`,
      });
    expect(read('F** ... ...', 'E')().toMove).toBe(1);
    expect(read('F** ... ...', 'E N')).toThrow(/1 planted and 2 blown/);
    expect(read('F** F** ...', 'E E')).toThrow(/cannot blow twice/);
    expect(read('F** ... ...', 'up')).toThrow(/not a wind/);
    expect(read('F** ... ..*', 'E')).toThrow(/carries a seed to c3/);
    expect(read('F*. ... ...', 'E')).toThrow(/no order/);
    expect(read('F** F** ...', 'E')).toThrow(/no order/);
  });

  it('knows a position when it is reflected, winds and all', () => {
    const identity = (moves: string) => dandelion.puzzles.identity(play('4x4', moves));
    expect(identity('a2 NE b4')).toBe(identity('d2 NW c4'));
    expect(identity('a2 NE b4')).toBe(identity('b1 SW d2'));
    expect(identity('a2 W')).not.toBe(identity('a2 NW'));
  });

  describe('explains', () => {
    /** English prints a wind as it is typed. */
    const typed = (wind?: Phrase | string) =>
      typeof wind === 'object' ? catalogue.words[wind.name] : (wind ?? 'none');
    const keys = (...ideas: string[]) => {
      const fixed = SET_POSITIONS.map(([size, moves]) =>
        keyOf(position({ game: 'dandelion', options: { size }, moves })),
      );
      const found = [...fixed, ...samplePuzzles(dandelion).map(({ key }) => key)].filter((key) =>
        ideas.includes(key.idea ?? ''),
      );
      expect(new Set(found.map(({ idea }) => idea))).toEqual(new Set(ideas));
      return found.map((key) => ({
        ...key,
        game: stateOf(key.position) as Dandelion,
        values: key.reasons as Record<string, never>,
      }));
    };

    it('a square that only a flower is sure to fill', () => {
      for (const { game, values } of keys('out-of-reach')) {
        expect(canBeSeeded(game, moveOf(game, values.square), typed(values.wind))).toBe(false);
      }
    });

    it('which squares two winds reach, and which are still in doubt', () => {
      for (const { game, winners, values } of keys('two-winds', 'out-of-reach')) {
        game.make(winners[0]);
        expect((values.outlook as Phrase).values.squares).toEqual(inDoubt(game));
        for (const square of values.squares ?? []) expect(inDoubt(game)).not.toContain(square);
      }
    });

    it('the squares that the Wind can shelter', () => {
      for (const { game, winners, values, idea } of keys('hold-back', 'costs-flower')) {
        game.make(winners[0]);
        const squares: string[] = values.squares;
        const seeded = squares.filter((name) =>
          canBeSeeded(game, moveOf(game, name), typed(values.wind)),
        );
        expect(seeded).toEqual([]);
        expect(squares.length > game.flowersLeft).toBe(idea === 'hold-back');
      }
    });

    it('more open squares than flowers, and what a later gust could have reached', () => {
      for (const { game, winners, values } of keys('too-many')) {
        const squares: string[] = values.squares;
        const { wind, squares: spared } = (values.timing as Phrase).values;
        const gust = moveOf(game, typed(wind as Phrase));
        for (const name of spared as string[]) {
          const sources = game.grid.cells.filter((cell) =>
            game.rays[cell][game.windOf(gust)].includes(moveOf(game, name)),
          );
          expect(sources.some((cell) => game.mayPlant(cell))).toBe(true);
        }
        game.make(winners[0]);
        expect(squares.length).toBeGreaterThan(game.flowersLeft);
        expect(squares).toEqual(expect.arrayContaining(spared as string[]));
      }
    });
  });
});

describe('the shortcuts of dandelion', () => {
  it.each([
    [{ size: '4x4', plant: 'open' }, 10, 2000],
    [{ size: '5x5', plant: 'open' }, 10, 3000],
    [{ size: '5x5', plant: 'seeds' }, 5, 3000],
    [{ size: '8x8', plant: 'seeds' }, 2, 2000],
  ])('change no value with %j', (options, games, nodes) => {
    expectPlainSearchAgrees(dandelion, options, games, nodes);
  });

  it('give mirror images one key, winds and all', () => {
    const keyAfter = (moves: string) =>
      new DandelionSearch(play('4x4', moves), new Budget(0)).key().join();
    expect(keyAfter('a2 NE b4')).toBe(keyAfter('d2 NW c4'));
    expect(keyAfter('a2 NE b4')).toBe(keyAfter('b1 SW d2'));
    expect(keyAfter('a2 W')).not.toBe(keyAfter('a2 NW'));
  });

  it('plant on a seed only where the rule allows it', () => {
    const wins = (plant: string) => new Solver(play('5x5', 'd2 E c2 W d4 NE', plant)).wins(1);
    expect([wins('open'), wins('seeds')]).toEqual([false, true]);
  });
});
