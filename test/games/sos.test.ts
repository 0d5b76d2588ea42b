import { describe, expect, it } from 'vitest';
import { winnerOf } from '../../src/engine/play.ts';
import { Solver } from '../../src/engine/solver.ts';
import { stateOf } from '../../src/games/position.ts';
import { sos } from '../../src/games/sos/index.ts';
import type { Sos } from '../../src/games/sos/rules.ts';
import { moveOf, S } from '../../src/games/sos/runs.ts';
import { readCode, writeCode } from '../../src/puzzles/code.ts';
import { playRandomly, position, state, valueOf } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';
import { told } from '../support/told.ts';

const game = 'sos';
const played = (size: string, moves: string, goal = 'most') =>
  state<Sos>({ game, options: { size, goal }, moves });
const typed = (size: string, diagram: string, goal = 'most', toMove?: number) => ({
  game,
  options: { size, goal },
  diagram: diagram.replaceAll('/', '\n'),
  toMove,
});

describe('sos', () => {
  it('scores across, down and on both slants, all with one letter', () => {
    const at = played('3x3', 'a1=S b1=S c1=S a2=S c2=S a3=S b3=S c3=S b2=O');
    expect([at.scores(), winnerOf(at)]).toEqual([[4, 0], 1]);
  });

  it('gives one more move for a letter that scores, however much', () => {
    const twice = 'a1=S b1=O e1=S d1=O c1=S';
    expect(played('7x1', twice)).toMatchObject({ points: [2, 0], toMove: 1 });
    expect(played('7x1', `${twice} g1=O`).toMove).toBe(2);
  });

  it('lets a letter be used again, and draws on equal points', () => {
    const at = played('5x1', 'a1=S b1=O c1=S d1=O e1=S');
    expect([at.isOver(), at.scores(), winnerOf(at)]).toEqual([true, [1, 1], null]);
  });

  it('ends at the first SOS with goal=first, with no margin, or in a draw without one', () => {
    const won = played('7x1', 'a1=S b1=O e1=S d1=O c1=S', 'first');
    expect([won.scored, winnerOf(won), won.result()]).toEqual([false, 1, 1]);
    const full = played('3x1', 'a1=O b1=S c1=O', 'first');
    expect([full.isOver(), winnerOf(full)]).toEqual([true, null]);
  });

  it('is won by the first player on 7x1 with goal=first', () => {
    expect(valueOf({ game, options: { size: '7x1', goal: 'first' } })).toBe(1);
  });

  it('refuses other letters, and a grid too small for the word', () => {
    expect(() => played('3x3', 'a1=X')).toThrow('only the letters S and O');
    expect(() => played('2x2', 'a1=S')).toThrow('needs 3 squares');
  });

  it('refuses impossible diagrams', () => {
    expect(() => state(typed('4x1', 'SOS./player 1 points: 2', 'most', 1))).toThrow('add up to 1');
    expect(() => state(typed('4x1', 'SOS./player 1 points: one'))).toThrow('whole number');
    expect(() => state(typed('4x1', 'SOS./player 1 points: 1'))).toThrow('add toMove');
    expect(() => state(typed('4x1', 'S...', 'most', 1))).toThrow("player 2's turn");
    expect(() => state(typed('7x1', 'SOS.SOS', 'first'))).toThrow('first SOS ends the game');
  });

  it('gives a position and its reflection one identity', () => {
    const identity = (moves: string) => sos.puzzles.identity(played('4x3', moves));
    expect(identity('a1=S b2=O')).toBe(identity('d1=S c2=O'));
    expect(identity('a1=S b2=O')).not.toBe(identity('a1=O b2=S'));
  });

  it('fits a nearly full 7x7 grid in a code', () => {
    const at = played('7x7', '');
    const moves = playRandomly(at, 'code').map((move) => sos.notation.write(at, move));
    const late = position({ game, moves: moves.slice(0, -3) });
    const read = readCode(
      writeCode({ kind: 'winning-move', position: late, level: 'hard' }) ?? '',
    ).position;
    const { letters, points, toMove } = stateOf(late) as Sos;
    expect(stateOf(read)).toMatchObject({ letters, points, toMove });
  });
});

describe('the keys of sos', () => {
  const keyFor = (size: string, diagram: string, goal = 'most') =>
    told(position(typed(size, diagram, goal)));

  it('show the S _ _ S trap, and the letter that springs it', () => {
    const { ideas, frames } = keyFor('4x1', 'S...', 'first');
    expect(ideas).toEqual(['trap', 'only-gap']);
    expect(frames.map(({ moves }) => moves.length)).toEqual([1, 3]);
  });

  it('count the safe squares outside the gap', () => {
    const { ideas, valuesOf } = keyFor('10x1', 'S...OO.OO.');
    expect(ideas).toEqual(['trap', 'count-safe']);
    expect(valuesOf('count-safe-why')).toMatchObject([{ safe: 2, yours: 1, theirs: 0 }]);
  });

  it('give the safe squares to each player in turn, and allow for an early entry into the gap', () => {
    const { frames, valuesOf } = told(readCode('94FN-P5VJ-65WF').position);
    const inks = frames[0].marks.flatMap((mark) => (mark.kind === 'text' ? [mark.ink] : []));
    expect(inks).toEqual(['black', 'white']);
    expect(valuesOf('gap-end-brief')).toMatchObject([{ safe: 2, openings: 1 }]);
  });

  it('name the letter that scores next', () => {
    const { valuesOf } = told(readCode('37FQ-6AXW-PYR4').position);
    expect(valuesOf('chain-why')).toMatchObject([{ letters: ['S'] }]);
  });

  it('spoil every gap but the last, and say why taking a point fails', () => {
    const { ideas, valuesOf } = keyFor('10x1', 'SS.S..S..S');
    expect(ideas).toEqual(['decline', 'last-gap']);
    expect(valuesOf('bait-caption')).toHaveLength(1);
    expect(valuesOf('go-again-caption')).toMatchObject([{ outcome: 'draw' }]);
  });
});

describe('the shortcuts', () => {
  it.each([
    [{ size: '4x4' }, 12, 2500],
    [{ size: '7x7' }, 8, 2500],
    [{ size: '9x1', goal: 'first' }, 4, 1000],
  ])('change no value with %j', (options, games, nodes) => {
    expectPlainSearchAgrees(sos, options, games, nodes);
  });

  it('spoil a last free point, where taking it would mean giving more away', () => {
    expect(valueOf(typed('5x4', 'SSO.S/S..SS/SOO.S/OOOOS'))).toBe(2);
  });

  it('tell two spare squares from one', () => {
    const solver = new Solver(state(typed('11x1', 'S..SOO.OO.O')));
    expect([solver.value(solver.state.toMove), solver.valueOf(moveOf(6, S))]).toEqual([-1, -1]);
  });
});
