import { expect, it } from 'vitest';
import { whoWins } from '../../src/puzzles/who-wins.ts';
import { position, winnersOf } from '../support/games.ts';

it.each([
  [{ game: 'nim', options: { rows: [3, 4, 5] } }, 1, null, ['a-2']],
  [{ game: 'nim', options: { rows: [2, 2] } }, 2, null, []],
  [{ game: 'nim', options: { rows: [2, 2] }, moves: 'a-1' }, 2, null, ['b-2']],
  [{ game: 'nim', options: { rows: [1] }, moves: 'a-1' }, 2, null, []],
  [{ game: 'dots-and-boxes', options: { boxes: '3x2' } }, 2, 2, []],
  [{ game: 'dots-and-boxes', options: { boxes: '2x1' } }, null, null, []],
  [{ game: 'number-chain', options: { size: '3x3' } }, 1, 1, ['b2=2']],
])('solves %j', (data, winner, margin, winningMoves) => {
  expect(whoWins(position(data))).toMatchObject({ winner, margin });
  expect(winnersOf(data)).toEqual(winningMoves);
});

it('says nothing at the solver’s limit', () => {
  expect(whoWins(position({ game: 'dots-and-boxes' }), 100)).toBeUndefined();
});
