import { describe, expect, it } from 'vitest';
import { after, along, legalMoves, losesAtOnce, winnerOf } from '../../src/engine/play.ts';
import { readMove } from '../../src/games/kit/referee.ts';
import { stateOf } from '../../src/games/position.ts';
import { rowCall as game } from '../../src/games/row-call/index.ts';
import type { RowCall } from '../../src/games/row-call/rules.ts';
import { RowCallSearch } from '../../src/games/row-call/search.ts';
import { readCode } from '../../src/puzzles/code.ts';
import { state, valueOf } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';
import { told } from '../support/told.ts';

const played = (moves: string, options = {}) => state<RowCall>({ game: game.id, options, moves });
const typed = (rows: string, called = 'none') =>
  state<RowCall>({ game: game.id, diagram: `${rows.replaceAll(' ', '\n')}\ncalled: ${called}` });

describe('row-call', () => {
  it('has the rival place the caller’s symbol, and then call', () => {
    const start = played('');
    const moves = ['row-1', 'a1', 'col-b', 'b2', 'row-1', 'b1'].map((text) =>
      readMove(game.notation, start, text),
    );
    expect(along(start, moves, () => start.toMove)).toEqual([1, 2, 2, 1, 1, 2]);
    expect(after(start, moves, () => start.key().join())).toBe(
      typed('XX.. .O.. .... ....').key().join(),
    );
  });

  it('counts three side by side for their owner, across or down only', () => {
    expect(winnerOf(typed('XXX. OO.. .... ....'))).toBe(1);
    expect(winnerOf(typed('XX.. O.X. O... O...'))).toBe(2);
    expect(typed('XO.. OX.. ..X. ....').isOver()).toBe(false);
    expect(typed('XX.X OO.. .... ....').isOver()).toBe(false);
  });

  it('is a draw on a full grid', () => {
    const full = typed('XXOO OOXX XXOO OOXX');
    expect([full.isOver(), winnerOf(full)]).toEqual([true, null]);
  });

  it('makes a move even of a forced placement', () => {
    const forced = typed('XOX. O... .... ....', 'row-1');
    expect([forced.toMove, legalMoves(forced).length]).toEqual([2, 1]);
  });

  it.each([
    ['a1', 'must be called first'],
    ['row-1 a2', 'row-1 was called'],
    ['row-1 row-2', 'row-1 was called'],
    ['row-1 a1 col-a a1', 'already filled'],
    ['row-1 a1 row-1 b1 row-1 c1 row-1 d1 row-1', 'that line is full'],
    ['col-e', 'columns from a to d'],
  ])('refuses %s', (moves, reason) => {
    expect(() => played(moves)).toThrow(reason);
  });

  it.each([
    ['XX.. .... .... ....', 'none', 'cannot be 2 X and 0 O'],
    ['XXX. OOO. .... ....', 'none', 'two winning lines'],
    ['XXX. OO.. O... ....', 'none', 'X has won'],
    ['XOXO .... .... ....', 'row-1', 'that line is full'],
    ['XXX. OO.. .... ....', 'row-3', 'already over'],
  ])('refuses the diagram %s with the call %s', (rows, called, reason) => {
    expect(() => typed(rows, called)).toThrow(reason);
  });

  it('is a win for the first player on 4x4', () => {
    expect(valueOf({ game: game.id, moves: [] })).toBe(1);
  });

  it('turns the call with the board', () => {
    const [one, turned, other] = ['row-1 b1 row-2', 'col-a a2 col-b', 'col-a a2 row-2'].map(
      (moves) => game.puzzles.identity(played(moves)),
    );
    expect(turned).toBe(one);
    expect(other).not.toBe(one);
  });
});

describe('the keys of row-call', () => {
  const keyFor = (code: string) => told(readCode(code).position);
  const line = (way: string, name: string | number) => ({ values: { way, name: `${name}` } });

  it('star every empty square of a line that wins at once', () => {
    const { ideas, frames, valuesOf } = keyFor('6X2F4-VPJVT-R2NF');
    expect(ideas).toEqual(['only-stars']);
    expect(valuesOf('only-stars-why')).toMatchObject([{ line: line('col', 'c'), count: 2 }]);
    expect(frames[0].marks).toHaveLength(2);
  });

  it('name the line to call once there are two stars', () => {
    const { ideas, valuesOf } = keyFor('5Q69R-PKMX-PHKV-8XT6');
    expect(ideas).toEqual(['force-two', 'two-stars']);
    expect(valuesOf('two-stars-why')).toMatchObject([{ lines: [line('col', 'c')] }]);
  });

  it('say when the forced square is also a block, which makes a call too plain to be hard', () => {
    const { position } = readCode('536D-9HJN-4PD5-KMJ4');
    expect(told(position).valuesOf('force-bad-calls-why')).toMatchObject([
      { call: { values: { blocks: 'yes' } } },
    ]);
    expect(game.puzzles.suits?.(stateOf(position) as RowCall, 'hard')).toBe(false);
  });

  it('play out a bad call to a line in which every square wins', () => {
    const { position } = readCode('6DPEF-AM2J5-5NJ3E-YFDD');
    const { ideas, frames } = told(position);
    expect(ideas).toEqual(['force-bad-calls', 'bad-calls']);
    const start = stateOf(position);
    const squares = after(start, frames[2].moves, () =>
      legalMoves(start).map((cell) => losesAtOnce(start, cell)),
    );
    expect(squares).toEqual([true]);
  });
});

describe('the shortcuts of row-call', () => {
  it.each([
    [{ size: '4x4' }, 3, 6000],
    [{ size: '4x3' }, 4, 4000],
  ])('change no value with %j', (options, games, nodes) => {
    expectPlainSearchAgrees(game, options, games, nodes);
  });

  it('give mirror images one key, unless a call tells them apart', () => {
    const keyAfter = (moves: string) => new RowCallSearch(played(moves)).key().join();
    expect(keyAfter('row-1 a1')).toBe(keyAfter('row-4 d4'));
    expect(keyAfter('row-1 a1 row-1')).not.toBe(keyAfter('row-4 d4 row-1'));
  });
});
