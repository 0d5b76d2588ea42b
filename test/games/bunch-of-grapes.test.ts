import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { winnerOf } from '../../src/engine/play.ts';
import { bunchOfGrapes } from '../../src/games/bunch-of-grapes/index.ts';
import type { Grapes } from '../../src/games/bunch-of-grapes/rules.ts';
import { readCode } from '../../src/puzzles/code.ts';
import { startOf, stateOf } from '../../src/games/position.ts';
import { expectRoadsHold } from '../support/chases.ts';
import { keyOf, playRandomly, position, setupOf, state } from '../support/games.ts';
import { onLattices } from '../support/lattices.ts';
import { printedKey } from '../support/printed-keys.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

const neighbors = { 1: [2], 2: [1, 3], 3: [2, 4], 4: [3, 5], 5: [4] };
const inARow = (rest: object) => ({ game: 'bunch-of-grapes', board: { neighbors }, ...rest });

describe('bunch-of-grapes', () => {
  it('lets player 2 place and then move first', () => {
    expect(
      ['', '1', '1 5', '1 5 4', '1 5 4 2'].map((moves) => state(inARow({ moves })).toMove),
    ).toEqual([1, 2, 2, 1, 2]);
    expect(winnerOf(state(inARow({ moves: '1 5 4 2 3' })))).toBe(2);
  });

  it.each([
    ['1 1', /a player is on that grape/],
    ['1 5 3', /not a neighbor of grape 5/],
    ['1 5 4 2 5', /filled in/],
    ['6', /no grape 6/],
  ])('refuses %s', (moves, reason) => {
    expect(() => state(inARow({ moves }))).toThrow(reason);
  });

  it('refuses filled grapes that no fly could have eaten', () => {
    expect(() => state(inARow({ diagram: '1 [1]\n3 [2]\n5 [#]' }))).toThrow(/two trails/);
  });

  it('lets the loser in a key make every hop that the words allow', () => {
    const board = {
      neighbors: { 1: [2, 3], 2: [1], 3: [1, 4], 4: [3], 5: [6], 6: [5, 7], 7: [6, 8], 8: [7] },
    };
    const { line } = keyOf(position({ game: 'bunch-of-grapes', board, moves: [1, 5] }));
    expect(line.map((grape) => grape + 1)).toEqual([6, 3, 7, 4, 8]);
  });
});

describe('the ideas of bunch of grapes', () => {
  it.each([
    [
      'a wall',
      '6W5EA-2A45Q-2P356',
      'shuts Dot in with 2 grapes (white). You have at least 3',
      [{ yours: '1 2 3', theirs: '1 2' }],
    ],
    [
      'a level race',
      '6KE47-7VXE3-38AAV',
      'But Dot hops first, so runs out first',
      [
        { yours: '1 2 3 4 5', theirs: '1 2 3 4 5' },
        { yours: '1 2 3', theirs: '1 2 3 4' },
      ],
    ],
    [
      'dead ends',
      '4X9AT-9JPCN-Q6K32',
      'the longest is 3 hops, missing the stars',
      [
        { yours: '1 2 3 4', theirs: '1 2 3' },
        { yours: '1 2 3', theirs: '1 2 3' },
      ],
    ],
    [
      'two gaps',
      '4729P-599AJ-X6Y24',
      'only by black 1 and 2, and needs 4 and 5 hops',
      [
        { yours: '1 2 3 4 5 6', theirs: '1 2 3 4 5 6' },
        { yours: '1 2 3 4', theirs: '1 2 3 4 5' },
      ],
    ],
  ])('say and mark %s', (_idea, code, words, marks) => {
    expect(printedKey(code)).toMatchObject({ words: expect.stringContaining(words), marks });
  });

  it('count the hops that play gives', () => {
    const rushes = new Set<number>();
    for (const seed of range(60)) {
      const game = startOf(setupOf(onLattices(bunchOfGrapes, '4x4'), {}, `${seed}`)) as Grapes;
      playRandomly(game, seed, () => expectRoadsHold(game).forEach((rush) => rushes.add(rush)));
    }
    expect(rushes).toEqual(new Set([0, 1, 2, 3]));
  });

  it('do not take a race that is over in one hop for a medium puzzle', () => {
    const game = stateOf(readCode('3E46V-EP82J-EWWT2').position) as Grapes;
    expect(bunchOfGrapes.puzzles.suits?.(game, 'medium')).toBe(false);
  });
});

describe('the search of bunch of grapes', () => {
  it('agrees with a plain search, from the placing on and on a bunch too large for a word', () => {
    expectPlainSearchAgrees(onLattices(bunchOfGrapes, '4x3'), {}, 12, 3000);
    expectPlainSearchAgrees(onLattices(bunchOfGrapes, '6x6'), {}, 10, 3000);
  });
});
