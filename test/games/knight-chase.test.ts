import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { analyze } from '../../src/engine/analysis.ts';
import { legalMoves, winnerOf } from '../../src/engine/play.ts';
import { Solver, withinLimit } from '../../src/engine/solver.ts';
import { knightChase } from '../../src/games/knight-chase/index.ts';
import type { Knights } from '../../src/games/knight-chase/rules.ts';
import { puzzleOfCode } from '../../src/puzzles/proving.ts';
import { expectRoadsHold } from '../support/chases.ts';
import { playRandomly, state } from '../support/games.ts';
import { printedKey } from '../support/printed-keys.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

const played = (moves: string, size = '4x4') =>
  state<Knights>({ game: 'knight-chase', options: { size }, moves });
const typed = (rows: string) =>
  state<Knights>({
    game: 'knight-chase',
    options: { size: '4x4' },
    diagram: rows.replaceAll(' ', '\n'),
  });

describe('knight-chase', () => {
  it('lets a knight jump over a crossed-out square, and win by capturing', () => {
    expect(winnerOf(played('b3 c2 d2 a3 c4'))).toBeNull();
    expect(winnerOf(played('b3 c2 d2 a3 c4 c4'))).toBe(2);
  });

  it('makes a player who cannot move lose', () => {
    const game = played('b3 b1 c1 a3 a2 c2', '3x3');
    expect([legalMoves(game), winnerOf(game)]).toEqual([[], 2]);
  });

  it.each([
    ['b2', "not a knight's move from a1"],
    ['a1', 'must move'],
    ['b3 c2 a1', 'crossed out'],
    ['b3 c2 d2 a1', 'crossed out'],
    ['e1', 'off the board'],
  ])('refuses %s', (moves, reason) => {
    expect(() => played(moves)).toThrow(reason);
  });

  it('is won on 8x8 by mirroring, and only Black ever captures there', () => {
    for (const seed of range(20)) {
      const game = played('', '8x8');
      while (!game.isOver()) {
        const moves = legalMoves(game);
        expect(moves).not.toContain(game.places[2]);
        game.make(moves[seed % moves.length]);
        expect(legalMoves(game)).toContain(63 - game.places[1]);
        game.make(63 - game.places[1]);
      }
      expect(winnerOf(game)).toBe(2);
    }
  });

  it('reads a capture from a diagram', () => {
    expect(winnerOf(typed('X... ..XX XX.. ..BX'))).toBe(2);
  });

  it.each([
    ['W..W .... .... ...B', 'only one knight'],
    ['.... .... .... ...B', 'a knight is missing'],
    ['X... .... .... ...B', 'a knight is missing'],
    ['.W.. .... .... ...B', 'a knight starts on a1'],
    ['X... .W.. .... ...B', 'two trails'],
    ['XW.. .... .... ...B', 'two trails'],
  ])('refuses the diagram %s', (rows, reason) => {
    expect(() => typed(rows)).toThrow(reason);
  });

  it('takes a reflection for the same puzzle', () => {
    const identity = (moves: string) => knightChase.puzzles.identity(played(moves));
    expect(identity('b3 c2 d2')).toBe(identity('c2 b3 b4'));
    expect(identity('b3 c2 d2')).not.toBe(identity('b3 c2 d2 a3'));
  });
});

describe('the ideas of knight-chase', () => {
  it.each([
    ['a trap', '4XMQM-77T2', 'Guard the only way out', [{ yours: '', theirs: '' }]],
    [
      'a blocked road',
      'H9HAD-Q25YX',
      'Now it has only 2 jumps (diamonds). You have at least 2',
      [{ yours: '1 2', theirs: '1 2' }],
    ],
    [
      'dead ends',
      '32JX-4REW-J5DJ',
      'Black’s way out ran through the bold square',
      [{ yours: '1 2 3', theirs: '1 1 2' }],
    ],
    [
      'a race',
      'R238Q-QX2MJ',
      'only by circle 1, and needs 4 jumps',
      [{ yours: '1 2 3 4', theirs: '1 1 2 2 3' }],
    ],
  ])('say and mark %s', (_idea, code, words, marks) => {
    expect(printedKey(code)).toMatchObject({ words: expect.stringContaining(words), marks });
  });

  it('draw a square that the rival may jump to in the rival’s color', () => {
    expect(puzzleOfCode('4XMQM-77T2').frames[0].marks).toMatchObject([{ fill: 'white' }]);
  });

  it('count the jumps that play gives', () => {
    const rushes = new Set<number>();
    for (const seed of range(100)) {
      const game = played('', seed % 2 === 0 ? '5x5' : '6x4');
      playRandomly(game, seed, () => expectRoadsHold(game).forEach((rush) => rushes.add(rush)));
    }
    expect([...rushes]).toEqual(expect.arrayContaining([0, 1, 2]));
  });
});

describe('the shortcuts of knight-chase', () => {
  it.each([
    [{ size: '4x4' }, 4, 2000],
    [{ size: '4x3' }, 4, 2000],
    [{ size: '5x4' }, 4, 4000],
    [{ size: '5x5' }, 6, 3000],
    [{ size: '8x8' }, 8, 2000],
  ])('change no value with %j', (options, games, nodes) => {
    expectPlainSearchAgrees(knightChase, options, games, nodes);
  });

  it('prove that Black wins 8x8, and only while the board is its own mirror image', () => {
    const winsAtSight = (moves: string) =>
      withinLimit(() => new Solver(played(moves, '8x8'), 1).wins(2));
    expect(['', 'b3', 'b3 g6'].map(winsAtSight)).toEqual([true, true, true]);
    expect(winsAtSight('b3 f7 d4 e5')).toBeUndefined();
  });
});

it('is won by the second knight on the usual board, with a line of copied jumps', () => {
  const { value, line } = analyze(state({ game: 'knight-chase' }), { maxNodes: 10_000 });
  expect([value, line[0] + line[1]]).toEqual([-1, 63]);
});
