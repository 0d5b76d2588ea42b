import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import type { Phrase } from '../../src/base/phrase.ts';
import { after, along, legalMoves, losesAtOnce, winnerOf } from '../../src/engine/play.ts';
import { rivalOf, type Player } from '../../src/engine/state.ts';
import { readMove } from '../../src/games/kit/referee.ts';
import { stateOf } from '../../src/games/position.ts';
import { nameCall } from '../../src/games/row-call/drawing.ts';
import { rowCall as game } from '../../src/games/row-call/index.ts';
import type { RowCall } from '../../src/games/row-call/rules.ts';
import { RowCallSearch } from '../../src/games/row-call/search.ts';
import { keyOf, position as positionOf, samplePuzzles, state, valueOf } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

/** One position for each idea, whatever the sample puzzles turn out to be. */
const SET_POSITIONS = [
  'row-2 a2 col-b b1 col-b b2 col-b b4 row-3 b3 col-c c4 row-4 a4',
  'row-3 a3 row-4 a4 col-b b1 col-b b4 col-b b3 col-b b2 row-3 d3 row-3 c3 row-2 a2 col-a a1 col-c c2',
  'col-c c4 col-c c3 col-c c1 col-b b4 col-b b2 row-3 d3',
  'col-c c1 col-c c2 col-d d4 col-c c4 col-c c3 row-2 d2 row-1 d1 row-2 a2 row-2 b2 col-a a4',
  'row-2 d2 row-2 a2 col-b b1 row-2 b2 row-2 c2 col-b b3 col-b b4 col-a a1 row-3 d3 col-d d1 row-4',
  'col-c c4 row-1 a1 row-2 a2 row-2 d2 row-3 d3 row-2 c2 row-2 b2 col-b',
  'row-3 a3 col-c c1 row-3 d3 col-a a1 row-3 c3 row-3 b3 col-a a4 col-a a2 row-4',
];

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

  it('says only what playing the moves bears out', () => {
    const fixed = SET_POSITIONS.map((moves) => keyOf(positionOf({ game: game.id, moves })));
    const keys = [...fixed, ...samplePuzzles(game).map(({ key }) => key)];
    expect(new Set(keys.map(({ idea }) => idea)).size).toBe(SET_POSITIONS.length);
    for (const { position, line, idea = '', reasons } of keys) {
      const start = stateOf(position) as RowCall;
      const you = start.toMove;
      const values = reasons ?? {};
      const [answer, next] = line;
      const toCall = start.isCall(answer) ? [answer] : [answer, next];
      const safe = after(start, toCall, () =>
        legalMoves(start).filter((cell) => !losesAtOnce(start, cell)),
      );
      const squares = safe.map((cell) => start.grid.name(cell));
      expect((values.choice as Phrase | undefined)?.values.squares ?? []).toEqual(squares);

      const claims: Record<string, () => boolean> = {
        'no-way-out': () => safe.length === 0,
        'set-up': () => after(start, [answer], () => winsByCalling(start, you, values.line)),
        block: () => winsByCalling(start, rivalOf(you), values.line),
        threat: () =>
          safe.every((cell) =>
            after(start, [answer, cell], () =>
              [values.lines].flat().every((name) => winsByCalling(start, you, name)),
            ),
          ),
        build: () => safe.length > 0,
        narrow: () => start.squaresOf(next).includes(answer),
        park: () => !start.squaresOf(next).includes(answer),
      };
      expect(claims[idea]()).toBe(true);
    }
  });
});

/** Whether the named line has empty squares, and `player`'s symbol wins in each of them. */
function winsByCalling(start: RowCall, player: Player, name: unknown) {
  const { board } = start;
  const empty = start.calls
    .filter((call) => isDeepStrictEqual(nameCall(start, call), name))
    .flatMap((call) => start.squaresOf(call).filter((cell) => board.isEmpty(cell)));
  const winners = empty.map((cell) => {
    board.write(cell, player);
    const winner = winnerOf(start);
    board.erase(cell);
    return winner;
  });
  return winners.length > 0 && winners.every((winner) => winner === player);
}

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
