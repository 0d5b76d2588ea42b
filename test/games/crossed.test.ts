import { describe, expect, it } from 'vitest';
import { MoveList } from '../../src/engine/move-list.ts';
import { legalMoves, winnerOf } from '../../src/engine/play.ts';
import { Budget } from '../../src/engine/shortcuts.ts';
import { crossed } from '../../src/games/crossed/index.ts';
import type { Crossed } from '../../src/games/crossed/rules.ts';
import { readCode } from '../../src/puzzles/code.ts';
import { state } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';
import { told } from '../support/told.ts';

const play = (moves: string, dots = 4) =>
  state<Crossed>({ game: 'crossed', options: { dots }, moves });
const read = (diagram: string) => state<Crossed>({ game: 'crossed', diagram });

describe('crossed', () => {
  it('scores 1 for a rival’s line and 2 for one’s own, even at one spot', () => {
    expect(play('1-5 2-6', 2).scores()).toEqual([0, 1]);
    expect(play('1-5 2-6 7-3', 2).scores()).toEqual([3, 1]);
  });

  it.each([
    ['1-4', /different sides/],
    ['5-5', /different sides/],
    ['1-5 9-5', /dot 5 already has a line/],
    ['1-17', /no dot 17/],
  ])('refuses %s', (moves, reason) => {
    expect(() => play(moves)).toThrow(reason);
  });

  it('ends when the unused dots are all on one side, and may be drawn', () => {
    const game = play('2-3 4-5 1-6', 2);
    expect([game.isOver(), winnerOf(game)]).toEqual([true, null]);
  });

  it('finds an order of the lines that gives the typed score', () => {
    const lines = 'solid: 4-5 1-9\ndashed: 7-15 12-13\n';
    expect(read(`${lines}score: 1 0`).scores()).toEqual([1, 0]);
    expect(read(`${lines}score: 0 1`).scores()).toEqual([0, 1]);
    expect(read('solid: 4-5').scores()).toEqual([0, 0]);
  });

  it('refuses an impossible diagram', () => {
    expect(() => read('solid: 1-5 2-6')).toThrow(/cannot have made 2 and 0 moves/);
    expect(() => read('solid: 1-9\ndashed: 7-15')).toThrow(/needs a line such as "score/);
    expect(() => read('solid: 1-9\ndashed: 7-15\nscore: 1 1')).toThrow(/worth 1 in all, not 2/);
    expect(() => read('solid: 1-9\ndashed: 7-15\nscore: 1 0')).toThrow(/in no order/);
  });

  it('knows a position in a mirror or turned, but not with the owners swapped', () => {
    const identity = (moves: string) => crossed.puzzles.identity(play(moves));
    expect(identity('1-6 2-11')).toBe(identity('4-15 3-10'));
    expect(identity('1-6 2-11')).toBe(identity('5-10 6-15'));
    expect(identity('1-6 2-11')).not.toBe(identity('2-11 1-6'));
  });
});

describe('the keys of crossed', () => {
  const keyFor = (code: string) => told(readCode(code).position);

  it('add up your line and the one that it leaves', () => {
    const { ideas, valuesOf } = keyFor('MC6M4-PTDQX');
    expect(ideas).toEqual(['most-points', 'last-line']);
    expect(valuesOf('most-points-why')).toMatchObject([{ points: 3 }]);
    expect(valuesOf('last-line-end-brief')).toMatchObject([{ reply: 1, yours: '3' }]);
  });

  it('show each way to join the last four dots, from the same position', () => {
    const { ideas, frames, valuesOf } = keyFor('33R6C-24DF8');
    expect(ideas).toEqual(['set-up', 'pair-up']);
    expect(frames.map(({ moves }) => moves.length)).toEqual([1, 3, 3, 2]);
    expect(valuesOf('pair-caption')).toMatchObject([
      { reply: 3, last: 4, yoursSwapped: 5, theirsSwapped: 3 },
      { reply: 3, last: 3, yoursSwapped: 4, theirsSwapped: 3 },
    ]);
    expect(valuesOf('greedy-caption')).toMatchObject([{ outcome: 'draw', yours: 2, theirs: 2 }]);
  });

  it('write the points on each crossing, and name the lines of each finish', () => {
    const { frames, valuesOf } = keyFor('47QFT-7742V');
    const points = frames[1].marks.flatMap((mark) => (mark.kind === 'text' ? [mark.text] : []));
    expect(points).toEqual(['1', '1', '2']);
    expect(valuesOf('pair-caption')).toMatchObject([
      { replyLine: '1-4', lastLine: '2-5', reply: 1, last: 3, swap: 'same' },
      { replyLine: '1-5', lastLine: '2-4', reply: 1, last: 2, swap: 'same' },
    ]);
  });

  it('name what a block prevents', () => {
    expect(keyFor('QRD2-TNAW-A9MD').valuesOf('block-why')).toMatchObject([
      { threat: 6, points: 5 },
    ]);
  });
});

describe('the search of crossed', () => {
  it('counts crossings as a plain search does', () => {
    expectPlainSearchAgrees(crossed, { dots: 2 }, 4, 2000);
    expectPlainSearchAgrees(crossed, { dots: 12 }, 20, 600);
  });

  it('ranks every legal line, and no other', () => {
    const start = state({ game: 'crossed', moves: '1-9 4-14' });
    const ranked = new MoveList();
    start.shortcuts?.(new Budget(0))?.listMoves?.(ranked);
    expect(ranked.toArray().toSorted((a, b) => a - b)).toEqual(legalMoves(start));
  });
});
