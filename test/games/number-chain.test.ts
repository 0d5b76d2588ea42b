import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { after, along, legalMoves, searchMoves } from '../../src/engine/play.ts';
import { Solver, withinLimit } from '../../src/engine/solver.ts';
import { rivalOf, TWO_PLAYERS, type Player } from '../../src/engine/state.ts';
import { reserved } from '../../src/games/number-chain/climbs.ts';
import { firstCount, leastOf, rivalsBest } from '../../src/games/number-chain/counts.ts';
import { numberChain } from '../../src/games/number-chain/index.ts';
import { cellOf, numberIn } from '../../src/games/number-chain/moves.ts';
import { SPARE } from '../../src/games/number-chain/pockets.ts';
import type { NumberChain } from '../../src/games/number-chain/rules.ts';
import { stateOf } from '../../src/games/position.ts';
import { readCode } from '../../src/puzzles/code.ts';
import { playRandomly, state } from '../support/games.ts';
import { printedKey } from '../support/printed-keys.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

const game = 'number-chain';
const played = (size: string, moves: string, turns = 'single') =>
  state<NumberChain>({ game, options: { size, turns }, moves });
const typed = (diagram: string, size = '3x3') => ({
  game,
  options: { size },
  diagram: diagram.replaceAll('/', '\n'),
});
const choices = (at: NumberChain) =>
  legalMoves(at).map((move) => numberChain.notation.write(at, move));

/** The highest number that `player` ends with, when each side plays only for or against that. */
function forcedTop(at: NumberChain, player: Player, rivalHelps: boolean): number {
  if (at.isOver()) return at.highest(player);
  const tops = searchMoves(at).map((move) =>
    after(at, [move], () => forcedTop(at, player, rivalHelps)),
  );
  return at.toMove === player || rivalHelps ? Math.max(...tops) : Math.min(...tops);
}

describe('number-chain', () => {
  it('starts each player with half the diagonal, rounded down', () => {
    expect(played('6x6', '').scores()).toEqual([3, 3]);
    const odd = played('5x5', '');
    const diagonal = range(5).map((step) => odd.grid.at(step, step));
    expect(diagonal.map((cell) => odd.numberAt(cell, 1))).toEqual([1, 2, 0, 0, 0]);
    expect(diagonal.map((cell) => odd.numberAt(cell, 2))).toEqual([0, 0, 0, 2, 1]);
  });

  it('refuses a grid that is not square', () => {
    expect(() => played('5x4', '')).toThrow('needs a square grid, so use 5x5 or 4x4');
  });

  it('makes a move of each number that fits a square', () => {
    expect(choices(played('4x4', '')).filter((move) => move.startsWith('b1'))).toEqual([
      'b1=2',
      'b1=3',
    ]);
    expect(() => played('4x4', 'b1=4')).toThrow("b1 touches no 3 of player 1's");
  });

  it('lets diagonal links cross', () => {
    expect(choices(played('4x4', 'c2=3 d2=3'))).toContain('d3=4');
  });

  it('skips a player who is stuck, until the grid is full', () => {
    const at = played('3x3', 'b2=2 c2=2 b1=3 c1=3 b3=3');
    expect([at.toMove, at.isOver()]).toEqual([1, false]);
    expect(played('3x3', 'b2=2 c2=2 b1=3 c1=3 b3=3 a2=4 a3=5').scores()).toEqual([5, 3]);
  });

  it('opens with one move and goes on in twos with turns=double', () => {
    const at = played('6x6', '', 'double');
    const moves = playRandomly(played('6x6', '', 'double'), 'double').slice(0, 6);
    expect(along(at, moves, () => at.toMove)).toEqual([1, 2, 2, 1, 1, 2]);
    expect(played('4x4', 'c2=3 b3=3 a2=4', 'double').scores()).toEqual([3, 4]);
  });

  it('lets a second move lapse when there is none', () => {
    const opening = 'a2=2 c4=2 b3=3 c2=3 d3=4 b4=3 a3=4 d2=5 b1=3';
    expect(played('4x4', opening, 'double').toMove).toBe(2);
    expect(played('4x4', `${opening} a4=4`, 'double').toMove).toBe(1);
  });

  it('gives player 2 a draw for copying', () => {
    const at = played('6x6', '');
    while (!at.isOver()) {
      const [move] = searchMoves(at);
      at.make(move);
      const copy = `${at.grid.name(at.grid.count - 1 - cellOf(move))}=${numberIn(move)}`;
      expect(choices(at)).toContain(copy);
      at.make(numberChain.notation.read(at, copy));
    }
    expect(at.result()).toBe(0);
  });

  it('refuses impossible diagrams', () => {
    expect(() => state(typed('. . ./. . ./. . B1'))).toThrow('starts with A1 in a1');
    expect(() => state(typed('A1 A3 ./. . ./. . B1'))).toThrow('b1 touches no 2');
    expect(() => state(typed('A1 A1 ./. . ./. . B1'))).toThrow('the only 1s are in the corners');
    expect(() => state(typed('A1 A2 A3/. . ./. . B1'))).toThrow('player 2 is not stuck');
  });

  it('gives a position and its reflection one identity', () => {
    const identity = (moves: string) => numberChain.puzzles.identity(played('4x4', moves));
    expect(identity('c2=3 d3=2')).toBe(identity('b3=3 c4=2'));
    expect(identity('c2=3 d3=2')).not.toBe(identity('c2=3 c4=2'));
  });
});

describe('the ideas of number-chain', () => {
  it.each([
    [
      'a lead',
      '3MKNE-6VHJ6-7KYA-99WT2-H772',
      'Line has 10, and the squares left (white) give nothing higher',
      [{ yours: '', theirs: '7 9' }],
    ],
    [
      'a fence',
      'A4MR-4KCE-CKR4',
      'where you will write 5, 6, and 7',
      [
        { yours: '', theirs: '5 6 7 8 9' },
        { yours: '5 6 7', theirs: '5' },
      ],
    ],
    [
      'a block and a head start',
      'K68C4-FA4A8',
      'plan, up to 10. Fill the square of the white 6',
      [
        { yours: '', theirs: '4 5 6 7 8 9 10' },
        { yours: '5 6', theirs: '4 4 4 5 5' },
      ],
    ],
    [
      'two doors',
      'HXW27-32JC-C32TP-FN5D-62V4',
      'The other path takes you to 10',
      [
        { yours: '', theirs: '10 11 12' },
        { yours: '9 10 10', theirs: '' },
        { yours: '10', theirs: '3 4 7' },
        { yours: '9 10', theirs: '7 8' },
      ],
    ],
  ])('say and mark %s', (_idea, code, words, marks) => {
    expect(printedKey(code)).toMatchObject({ words: expect.stringContaining(words), marks });
  });

  it('never misjudge how high a player can count', () => {
    let counted = 0;
    for (const seed of range(60)) {
      const at = played('5x5', '', seed % 2 === 0 ? 'single' : 'double');
      const ending = playRandomly(at, seed).slice(-3 - (seed % 3));
      for (const move of ending.toReversed()) at.unmake(move);
      for (const player of TWO_PLAYERS) {
        const rival = rivalOf(player);
        expect(rivalsBest(at, player).top).toBeGreaterThanOrEqual(forcedTop(at, rival, true));
        const taken = (cell: number) => after(at, ending, () => at.numberAt(cell, player) > 0);
        expect(reserved(at, player).every(taken)).toBe(true);
        const count = firstCount(at, player);
        if (!count) continue;
        expect(leastOf(count)).toBeLessThanOrEqual(forcedTop(at, player, false));
        expect(count.most.top).toBeGreaterThanOrEqual(forcedTop(at, rival, false));
        counted++;
      }
    }
    expect(counted).toBeGreaterThan(10);
  });

  it('make no puzzle of writing the one highest number', () => {
    const at = stateOf(readCode('3MKNE-6VHJ6-7KYA-99WT2-H772').position) as NumberChain;
    expect(numberChain.puzzles.suits?.(at, 'easy')).toBe(false);
  });
});

describe('the shortcuts of number-chain', () => {
  it.each([
    [{ size: '3x3', turns: 'single' }, 3, 3000],
    [{ size: '4x4', turns: 'double' }, 5, 2000],
    [{ size: '5x5', turns: 'single' }, 8, 2000],
    [{ size: '6x6', turns: 'single' }, 6, 2000],
  ])('change no value with %j', (options, games, nodes) => {
    expectPlainSearchAgrees(numberChain, options, games, nodes);
  });

  it('prove a draw for player 2 by mirroring, with single turns and no middle square', () => {
    const drawsAtSight = (size: string, turns: string) =>
      withinLimit(() => new Solver(played(size, '', turns), 1).reaches(2, 0));
    expect(drawsAtSight('6x6', 'single')).toBe(true);
    expect(drawsAtSight('6x6', 'double')).toBeUndefined();
    expect(drawsAtSight('5x5', 'single')).toBeUndefined();
  });

  it('do not count on a walk through the whole of a pocket', () => {
    const moves = 'b3=3 d3=3 c4=4 a3=4 b4=5 e2=4 d1=5 c5=6 b5=7 c1=6 c2=7 a4=8 a5=9 c3=8';
    const at = played('5x5', moves, 'double');
    expect(new Solver(at).value(at.toMove)).toBe(2);
  });

  it('call a square spare only if it cannot raise a score', () => {
    for (const seed of range(10)) {
      const at = played('5x5', '');
      playRandomly(at, seed, () => {
        const spares = at.grid.cells.filter((cell) => at.pockets().squares[cell] & SPARE);
        const raises = (cell: number) =>
          TWO_PLAYERS.some((player) => at.bestFit(cell, player) > at.highest(player));
        expect(spares.filter(raises)).toEqual([]);
      });
    }
  });
});
