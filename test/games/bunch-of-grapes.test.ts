import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { Solver } from '../../src/engine/solver.ts';
import { bunchOfGrapes } from '../../src/games/bunch-of-grapes/index.ts';
import { groundAfter } from '../../src/games/bunch-of-grapes/puzzles.ts';
import type { Grapes } from '../../src/games/bunch-of-grapes/rules.ts';
import { movesLeftApart } from '../../src/games/kit/chase.ts';
import { startOf, stateOf } from '../../src/games/position.ts';
import { keyOf, playRandomly, position, samplePuzzles, setupOf, state } from '../support/games.ts';
import { onLattices } from '../support/lattices.ts';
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

  it('counts hops behind a wall as the solver does', () => {
    const verdicts = range(30).flatMap((seed) => {
      const game = startOf(setupOf(bunchOfGrapes, { grapes: 14 }, `${seed % 3}`)) as Grapes;
      const found: boolean[] = [];
      let turn = 0;
      playRandomly(game, seed, () => {
        const apart = turn++ < 2 ? undefined : movesLeftApart(game, game.toMove);
        if (apart) found.push(apart.yours > apart.theirs === new Solver(game).wins(game.toMove));
      });
      return found;
    });
    expect(new Set(verdicts)).toEqual(new Set([true]));
  });

  it('lets the loser in a key make every hop that the words allow', () => {
    const board = {
      neighbors: { 1: [2, 3], 2: [1], 3: [1, 4], 4: [3], 5: [6], 6: [5, 7], 7: [6, 8], 8: [7] },
    };
    const { line } = keyOf(position({ game: 'bunch-of-grapes', board, moves: [1, 5] }));
    expect(line.map((grape) => grape + 1)).toEqual([6, 3, 7, 4, 8]);
  });

  it('explains with counts that are true of the position', () => {
    for (const { key } of samplePuzzles(bunchOfGrapes)) {
      const game = stateOf(key.position) as Grapes;
      const { toMove: you } = game;
      const { number = 1, yours, theirs } = key.reasons ?? {};
      const leads = legalMoves(game)
        .map((hop) => groundAfter(game, hop))
        .map((each) => each.yours - each.theirs);
      const isTrue =
        key.idea === 'ground'
          ? leads.filter((lead) => lead >= Number(yours) - Number(theirs)).length === 1
          : after(
              game,
              key.line.slice(0, Number(number)),
              () => game.isOver() || movesLeftApart(game, you)?.yours === yours,
            );
      expect(isTrue, key.idea).toBe(true);
    }
  });
});

describe('the search of bunch of grapes', () => {
  it('agrees with a plain search, from the placing on and on a bunch too large for a word', () => {
    expectPlainSearchAgrees(onLattices(bunchOfGrapes, '4x3'), {}, 12, 3000);
    expectPlainSearchAgrees(onLattices(bunchOfGrapes, '6x6'), {}, 10, 3000);
  });
});
