import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { legalMoves, winnerOf, winsAtOnce } from '../../src/engine/play.ts';
import { Solver } from '../../src/engine/solver.ts';
import { orderAndChaos as game } from '../../src/games/order-and-chaos/index.ts';
import type { OrderAndChaos } from '../../src/games/order-and-chaos/rules.ts';
import { stateOf } from '../../src/games/position.ts';
import { readCode, writeCode } from '../../src/puzzles/code.ts';
import { playRandomly, position, state } from '../support/games.ts';
import { textsOf } from '../support/measure.ts';
import { minimaxWins } from '../support/minimax.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';
import { told } from '../support/told.ts';

const SMALL = { size: '4x4', line: 4 };
const played = (moves: string, options = {}) =>
  state<OrderAndChaos>({ game: game.id, options, moves });
const typed = (rows: string, options: object = SMALL) => ({
  game: game.id,
  options,
  diagram: rows.replaceAll(' ', '\n'),
});

describe('order-and-chaos', () => {
  it.each([
    ['a row', 'a1=X b1=X c1=X d1=X e1=X'],
    ['a column', 'b2=O b3=O b4=O b5=O b6=O'],
    ['a short diagonal', 'e1=X d2=X c3=X b4=X a5=X'],
    ['a line that Chaos finishes', 'f6=O a1=X b1=X c1=X d1=X e1=X'],
    ['a line of six', 'a1=X b1=X c1=X e1=X f1=X d1=X'],
  ])('gives Order the game for %s', (_name, moves) => {
    expect(winnerOf(played(moves))).toBe(1);
  });

  it('gives Chaos a full grid, unless its last mark makes a line', () => {
    const options = { size: '3x1', line: 3 };
    expect(winnerOf(played('a1=X b1=X c1=O', options))).toBe(2);
    expect(winnerOf(played('a1=X b1=X c1=X', options))).toBe(1);
  });

  it('refuses what the rules do not allow', () => {
    expect(() => played('a1=X a1=O')).toThrow('already filled');
    expect(() => played('a1=S')).toThrow('the letter X or the letter O');
    expect(() => played('', { size: '4x4' })).toThrow('a line of 5 does not fit on 4x4');
    expect(() => state(typed('XXXX .... OOOO ....'))).toThrow('two winning lines');
    expect(winnerOf(state(typed('XXXX X... X... X...')))).toBe(1);
  });

  it('takes a reflection with X and O swapped for the same puzzle', () => {
    const [one, mirrored, other] = ['a1=X b1=O b2=O', 'f1=O e1=X e2=X', 'a1=X b1=X b2=O'].map(
      (moves) => game.puzzles.identity(played(moves)),
    );
    expect(mirrored).toBe(one);
    expect(other).not.toBe(one);
  });

  it('fits a full-sized ending in a code', () => {
    const ending = position(typed('XOXXOO OXOOXX XXOXOO OOXOXX XOXX.. OXO...', {}));
    const code = writeCode({ kind: 'winning-move', position: ending, level: 'hard' }) ?? '';
    expect(stateOf(readCode(code).position).key()).toEqual(stateOf(ending).key());
  });

  it('loses nothing by its shortcuts, on boards with many open lines', () => {
    const verdicts = range(40).map((seed) => {
      const start = played('', SMALL);
      const moves = playRandomly(start, seed);
      for (const move of moves.slice(9 + (seed % 2)).toReversed()) start.unmake(move);
      const orderWins = minimaxWins(start, 1);
      expect(new Solver(start).wins(1)).toBe(orderWins);
      return orderWins;
    });
    expect(new Set(verdicts).size).toBe(2);
  });
});

describe('the ideas of order-and-chaos', () => {
  const keyFor = (rows: string, options?: object) => told(position(typed(rows, options)));

  it('names the line that a block stops', () => {
    const { ideas, valuesOf } = keyFor('XXX.X O.X.O XOOXO OX..O', { size: '5x4', line: 4 });
    expect(ideas).toEqual(['block-now', 'all-spoiled']);
    expect(valuesOf('block-now-why')).toMatchObject([
      { letter: 'X', other: 'O', lines: [{ values: { way: 'across', row: '1' } }] },
    ]);
  });

  it('counts the open lines before and after, and gives their pairs a picture of their own', () => {
    const { frames, valuesOf } = keyFor('..OX ..XX .XO. O.XO');
    expect(valuesOf('spoil-two-why')).toMatchObject([
      {
        open: 4,
        lines: [{ values: { way: 'falling' } }, { values: { way: 'down', column: 'a' } }],
      },
    ]);
    expect(valuesOf('partners-why')).toEqual([{ count: 2 }]);
    const numbers = frames.slice(0, 2).map(({ marks }) => textsOf(marks).map(({ text }) => text));
    expect(numbers).toEqual([[], ['1', '1', '2', '2']]);
    expect(valuesOf('partners-caption')).toEqual([{ otherwise: 'wait' }]);
  });

  it('shows the forced block that finishes another line for Order', () => {
    const { position: start } = readCode('5VAJ-9NPH-3NPJ');
    const { ideas, frames, valuesOf } = told(start);
    expect(ideas).toEqual(['build-two', 'backfire']);
    expect(valuesOf('backfire-caption')).toEqual([{ letter: 'O', other: 'X' }]);
    const end = stateOf(start);
    for (const move of frames[2].moves) end.make(move);
    expect(legalMoves(end).some((move) => winsAtOnce(end, move))).toBe(true);
  });
});

describe('the shortcuts of order-and-chaos', () => {
  it.each([
    [SMALL, 8, 2000],
    [{ size: '3x3', line: 3 }, 6, 1000],
    [{ size: '5x1', line: 3 }, 3, 1000],
    [{ size: '7x1', line: 4 }, 3, 1000],
    [{}, 6, 2000],
  ])('change no value with %j', (options, games, nodes) => {
    expectPlainSearchAgrees(game, options, games, nodes);
  });
});
