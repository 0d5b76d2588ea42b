import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { Solver } from '../../src/engine/solver.ts';
import { orderAndChaos as game } from '../../src/games/order-and-chaos/index.ts';
import type { OrderAndChaos } from '../../src/games/order-and-chaos/rules.ts';
import { stateOf } from '../../src/games/position.ts';
import { readCode, writeCode } from '../../src/puzzles/code.ts';
import { playRandomly, position, samplePuzzles, state } from '../support/games.ts';
import { minimaxWins } from '../support/minimax.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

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
      expect(orderWins && game.puzzles.isWon?.(start, 2)).toBeFalsy();
      return orderWins;
    });
    expect(new Set(verdicts).size).toBe(2);
  });

  it('explains each answer by the threats and open lines that there really are', () => {
    for (const { key } of samplePuzzles(game)) {
      const start = stateOf(key.position) as OrderAndChaos;
      const { board } = start;
      const threats = () =>
        legalMoves(start).filter((move) => after(start, [move], () => winnerOf(start) === 1))
          .length;
      const open = () =>
        board.runs.filter(
          (run) => new Set(run.map((cell) => board.marks.get(cell)).filter(Boolean)).size < 2,
        ).length;
      const [threatsAfter, openAfter] = after(start, key.winners, () => [threats(), open()]);
      const orderIdea = threats() > 0 ? 'finish' : (['build', 'force'][threatsAfter] ?? 'fork');
      const chaosIdea = threats() > 0 ? 'block' : 'spoil';
      expect(key.idea).toBe(start.toMove === 1 ? orderIdea : chaosIdea);
      if (start.toMove === 1) continue;
      expect(key.reasons).toMatchObject({
        count: open() - openAfter,
        rest: { values: { count: openAfter } },
      });
    }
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
