import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { Solver } from '../../src/engine/solver.ts';
import { rivalOf } from '../../src/engine/state.ts';
import { endings } from '../../src/games/hold-the-line/ideas.ts';
import { holdTheLine } from '../../src/games/hold-the-line/index.ts';
import type { HoldTheLine } from '../../src/games/hold-the-line/rules.ts';
import type { Sight } from '../../src/games/ideas.ts';
import { diagramOf } from '../../src/games/position.ts';
import { winningMoves } from '../../src/puzzles/winning-move/grading.ts';
import { playRandomly, position, state } from '../support/games.ts';
import { textsOf } from '../support/measure.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';
import { told } from '../support/told.ts';

const play = (moves: string, size = '4x4') =>
  state<HoldTheLine>({ game: 'hold-the-line', options: { size }, moves });
const read = (diagram: string) => state<HoldTheLine>({ game: 'hold-the-line', diagram });

const keyAfter = (moves: string, size = '5x4') =>
  told(position({ game: 'hold-the-line', options: { size }, moves }));

/** Every number of pieces that the rest of the game can take. */
function lengths(game: HoldTheLine): number[] {
  if (game.isOver()) return [0];
  const rests = legalMoves(game).flatMap((piece) => after(game, [piece], () => lengths(game)));
  return [...new Set(rests)].map((rest) => rest + 1);
}

/** Looks at each position of some random games in which an ending holds, and counts them. */
function whereverHolds(name: string, look: (game: HoldTheLine, sight: Sight) => void) {
  const ending = endings.find((each) => each.name === name);
  let found = 0;
  for (const seed of range(400)) {
    const game = play('', '5x4');
    playRandomly(game, seed, () => {
      const sight = ending?.see(game, rivalOf(game.toMove));
      if (!sight) return;
      look(game, sight);
      found++;
    });
  }
  return found;
}

describe('hold-the-line', () => {
  it('has 76 openings on 4x4, and the first player wins with 24 of them', () => {
    const game = play('');
    expect(legalMoves(game)).toHaveLength(76);
    expect(winningMoves(new Solver(game))).toHaveLength(24);
  });

  it.each([
    ['a1-b3', /across, down or at 45°/],
    ['a1-c2', /across, down or at 45°/],
    ['a1-c1 b1-b2', /starts at an end of the line, a1 or c1/],
    ['a1-c1 c1-c2 c2-b1', /already used b1/],
    ['b1-b3 b3-a2 a2-c2', /already used b2/],
    ['a1-b2 b2-a2 a2-b1', /would cross a1-b2/],
  ])('refuses %s', (moves, reason) => {
    expect(() => play(moves)).toThrow(reason);
  });

  it('takes the opening in either direction, and may go straight on', () => {
    expect(play('b2-a1 b2-d4').key()).toEqual(play('a1-d4').key());
  });

  it('is lost by the last stretch', () => {
    expect(winnerOf(play('a1-b1 b1-b2 b2-a2', '2x2'))).toBe(2);
    expect(play('a1-b2 b2-b1', '2x2').isOver()).toBe(false);
  });

  it('marks the two ends in its diagram', () => {
    expect(diagramOf(holdTheLine, play('a1-c1 c1-b2', '3x2')).split('\n')).toEqual([
      '     a   b   c',
      ' 1   @---+---+',
      '           /',
      ' 2   .   @   .',
      'line: a1 c1 b2',
    ]);
  });

  it('reads the turn from the stops, and refuses an impossible line', () => {
    expect([read('line: a1 c1').toMove, read('line: a1-b1-c1').toMove]).toEqual([2, 1]);
    expect(() => read('line: a1')).toThrow(/two at least/);
    expect(() => read('line: a1 b2 a2 b1')).toThrow(/a2-b1: it would cross/);
    expect(() => read('line: a1 b1 a1')).toThrow(/already used a1/);
    expect(() => read('@ . . .\nline: a1 b1')).toThrow(/picture disagrees/);
  });

  it('knows a line in a mirror, however it was drawn', () => {
    const identity = (moves: string) => holdTheLine.puzzles.identity(play(moves));
    expect(identity('a1-c1 c1-c2')).toBe(identity('b1-b2 b1-c1 c1-d1'));
    expect(identity('a1-c1 c1-c2')).not.toBe(identity('a1-c1 a1-a2'));
  });
});

describe('the ideas of hold the line', () => {
  it('counts the dots out of reach, and hints at the end to draw from', () => {
    const { valuesOf } = keyAfter('a1-e1 e1-e3 e3-b3 b3-b2 b2-a3 a3-a4');
    expect(valuesOf('last-dot-why')).toEqual([{ walled: 2, start: 'a4' }]);
  });

  it('stars the dots that go one at a time, since they have no order', () => {
    const { frames, valuesOf } = keyAfter('b2-e2 e2-c4 c4-a4 a4-a1');
    expect(valuesOf('one-by-one-why')).toMatchObject([{ count: 3 }]);
    expect(textsOf(frames[0].marks)).toEqual([]);
  });

  it('does not add up an end whose pieces cannot be counted by eye', () => {
    const moves = 'a1-e5 a1-d1 d1-e1 e1-e3 e5-d5 e3-e4 e4-d3 d5-c5 c5-a5 a5-a4 d3-d2';
    expect(keyAfter(moves, '5x5').ideas).not.toContain('add-up');
  });

  it.each(['one-by-one', 'add-up'])('prints in %s the pieces that play must take', (name) => {
    const found = whereverHolds(name, (game, { values }) => {
      expect(lengths(game)).toEqual([values.count]);
    });
    expect(found).toBeGreaterThan(0);
  });

  it('leaves one last piece in both pictures of doing the opposite', () => {
    const found = whereverHolds('opposite', (game, sight) => {
      const left = sight.sequel?.().map(({ moves }) => after(game, moves, () => lengths(game)));
      expect(left).toEqual([[1], [1]]);
    });
    expect(found).toBeGreaterThan(0);
  });
});

describe('the search of hold the line', () => {
  it('forgets nothing that a plain search needs', () => {
    expectPlainSearchAgrees(holdTheLine, { size: '4x4' }, 12, 4000);
    expectPlainSearchAgrees(holdTheLine, { size: '8x4' }, 6, 3000);
  });
});
