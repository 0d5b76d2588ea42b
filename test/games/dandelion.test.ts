import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { winnerOf } from '../../src/engine/play.ts';
import { Budget } from '../../src/engine/shortcuts.ts';
import { Solver } from '../../src/engine/solver.ts';
import { TWO_PLAYERS, type Player } from '../../src/engine/state.ts';
import { dandelion } from '../../src/games/dandelion/index.ts';
import type { Dandelion } from '../../src/games/dandelion/rules.ts';
import { DandelionSearch } from '../../src/games/dandelion/search.ts';
import { readMove } from '../../src/games/kit/referee.ts';
import { diagramOf, stateOf } from '../../src/games/position.ts';
import { puzzleOfCode } from '../../src/puzzles/proving.ts';
import { reportPuzzle } from '../../src/reports/puzzles.ts';
import { catalogue, playRandomly, state } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

const play = (size: string, moves: string, plant = 'open') =>
  state<Dandelion>({ game: 'dandelion', options: { size, plant }, moves });

const picture = (game: Dandelion) =>
  diagramOf(dandelion, game)
    .split('\n')
    .slice(1, -1)
    .map((row) => row.replaceAll(/[\d ]/g, ''));

const moveOf = (game: Dandelion, name: string) => readMove(dandelion.notation, game, name);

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
});

describe('the ideas of dandelion', () => {
  const holding = (game: Dandelion, player: Player) =>
    dandelion.puzzles.endings.filter((ending) => ending.see(game, player));

  it.each([
    ['74M6-FFXY-TNWJ-E844', 'weak-squares+two-winds', 'is reached by two winds'],
    ['3866-Y9AC-QJ8R-9E88', 'hold-back', 'Never blow NW. S can’t seed the stars'],
    [
      '6JE6-4F56-THPF-DKHA',
      'weak-squares+flower-each+two-winds',
      'That leaves 1 star. You have 1 more flower',
    ],
    [
      '4W59V-CPV6K-CJX8',
      'weak-squares+flower-each+two-winds',
      '5 empty squares were reached by fewer than two winds. This flower fills one and brings a second wind to 2',
    ],
    ['T4H9-JN48-NKDK-DVTF', 'last-flower', 'NE misses P, and N misses Q'],
    [
      '7K2N4-V3RF9-D452D',
      'one-too-many+hold-back',
      'never blow E. That leaves NE and SW, which bring no seed',
    ],
    ['K8KE-VRMC-ERYK-EWFD', 'out-of-reach+weak-squares+two-winds', 'If Wind blows N'],
  ])('explain %s with %s', (code, ideas, words) => {
    const report = reportPuzzle(catalogue, puzzleOfCode(code));
    expect([report.complete, report.ideas.join('+')]).toEqual([true, ideas]);
    expect(report.explanation).toContain(words);
  });

  it('do not call it medium to fill the square that no wind reaches', () => {
    const game = stateOf(puzzleOfCode('CRCYV-XNK4K-ETEHM').position) as Dandelion;
    expect(dandelion.puzzles.suits?.(game, 'medium')).toBe(false);
  });

  it.each(['open', 'seeds'])('all arise, and only for the winner, with plant: %s', (plant) => {
    const seen = new Set<string>();
    for (const seed of range(200)) {
      const game = play('5x4', '', plant);
      const moves = playRandomly(game, seed);
      const solver = new Solver(game);
      for (const move of moves.slice(7).toReversed()) {
        for (const player of TWO_PLAYERS) {
          const names = holding(game, player).map(({ name }) => name);
          expect(names.filter(() => !solver.wins(player))).toEqual([]);
          for (const name of names) seen.add(name);
        }
        game.unmake(move);
      }
    }
    expect(seen.size).toBe(dandelion.puzzles.endings.length);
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
