import { describe, expect, it } from 'vitest';
import { range, sum } from '../../src/base/lists.ts';
import { entryOf } from '../../src/catalogue/choices.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { forecastFor, pointsIn } from '../../src/games/prophecies/forecast.ts';
import { prophecies } from '../../src/games/prophecies/index.ts';
import type { Prophecies } from '../../src/games/prophecies/rules.ts';
import { sheetDocument } from '../../src/pages/documents.ts';
import { readCode } from '../../src/puzzles/code.ts';
import { puzzleOfCode } from '../../src/puzzles/proving.ts';
import { reportPuzzle } from '../../src/reports/puzzles.ts';
import { catalogue, playRandomly, state } from '../support/games.ts';
import { contextFor, wordsOn } from '../support/measure.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';
import { told } from '../support/told.ts';

const game = 'prophecies';
const played = (size: string, moves: string) =>
  state<Prophecies>({ game, options: { size }, moves });
const typed = (size: string, diagram: string) => ({
  game,
  options: { size },
  diagram: diagram.replaceAll('/', '\n'),
});
const choices = (at: Prophecies) =>
  legalMoves(at).map((move) => prophecies.notation.write(at, move));

describe('prophecies', () => {
  it('allows an X, or a number up to the longer side that its row and column lack', () => {
    const inB2 = choices(played('4x2', 'a2=1 b1=3')).filter((move) => move.startsWith('b2'));
    expect(inB2).toEqual(['b2=X', 'b2=2', 'b2=4']);
    expect(() => played('4x2', 'a2=1 b2=1')).toThrow('row 2 already has the number 1');
    expect(() => played('4x2', 'a2=1 a1=1')).toThrow('column a already has the number 1');
    expect(() => played('4x2', 'a1=5')).toThrow('from 1 to 4');
  });

  it('spends a turn on a square where only an X fits', () => {
    const at = played('2x2', 'a1=X b1=1 a2=2');
    expect([choices(at), at.toMove]).toEqual([['b2=X'], 2]);
  });

  it('counts numbers and not Xs, and scores a number for its row and its column', () => {
    const at = played('2x2', 'a1=1 b1=X a2=X b2=2');
    expect([at.scores(), winnerOf(at)]).toEqual([[2, 0], 1]);
  });

  it('scores a number for its writer, whoever fills the line', () => {
    expect(played('3x3', 'a1=X b1=2 c1=3').scores()).toEqual([0, 2]);
  });

  it.each([
    ['5x5', '1 to 5'],
    ['4x4', '1 to 4'],
  ])('says on a %s page to write %s', (size, numbers) => {
    const chosen = [{ entry: entryOf(catalogue, { entryId: 'prophecies' }), overrides: { size } }];
    expect(wordsOn(sheetDocument(contextFor('a4'), chosen, 1).pages[0])).toContain(numbers);
  });

  it('refuses impossible diagrams', () => {
    expect(() => state(typed('2x2', 'A1 B1/. .'))).toThrow('b1: row 1 already has');
    expect(() => state(typed('2x2', 'A3 ./. .'))).toThrow('from 1 to 2');
    expect(() => state(typed('2x2', 'B1 ./. .'))).toThrow('player 2 has more numbers');
    expect(() => state(typed('2x2', 'Q ./. .'))).toThrow('use X, A3');
  });

  it('gives a position and its reflection one identity', () => {
    const identity = (moves: string) => prophecies.puzzles.identity(played('4x4', moves));
    expect(identity('a1=2 b1=3')).toBe(identity('a1=2 a2=3'));
    expect(identity('a1=2 b1=3')).not.toBe(identity('b1=3 a1=2'));
  });
});

describe('the keys of prophecies', () => {
  const keyFor = (code: string) => told(readCode(code).position);

  const reportOf = (code: string) => reportPuzzle(catalogue, puzzleOfCode(code));

  it('say that a number scores because only an X fits beside it', () => {
    const { explanation } = reportOf('84M6-2KKH-RQ64');
    expect(explanation).toContain('This fills row 2 with 3 numbers, so your 3 comes true.');
    expect(explanation).toContain('No more numbers fit in column a, so its count stays at 2');
  });

  it('part the answer from a move that uses up the same number', () => {
    const { ideas, valuesOf } = keyFor('3DYYT-DP6DP-8QH96');
    expect(ideas).toEqual(['two-jobs', 'match', 'use-up', 'safe-lead']);
    expect(valuesOf('forecast-brief')).toMatchObject([
      { yours: '4', theirs: '2', given: 3, got: 3 },
    ]);
    expect(valuesOf('falls-short-caption')).toMatchObject([{ mark: 3, outcome: 'draw' }]);
  });

  it('name the number that is spoiled, and point the hint at its line', () => {
    const { explanation, hint } = reportOf('4HD6-5NEM-AK3M');
    expect(explanation).toContain('row 2 cannot reach 2 numbers, so Line’s 2 cannot score there');
    expect(hint).toContain('row 2');
  });

  it('forecast only what every way to finish bears out', () => {
    const finishes = (at: Prophecies): number[][] =>
      at.isOver()
        ? [at.scores()]
        : legalMoves(at).flatMap((move) => after(at, [move], () => finishes(at)));
    let trades = 0;
    for (const seed of range(200)) {
      const at = played('4x3', '');
      for (const move of playRandomly(at, seed).toReversed().slice(0, 2)) at.unmake(move);
      const { yours, margin, trade } = forecastFor(at, 1);
      if (trade) trades++;
      for (const [one, two] of finishes(at)) {
        expect(one).toBeGreaterThanOrEqual(sum(pointsIn(yours)));
        expect(one - two).toBeGreaterThanOrEqual(margin);
      }
    }
    expect(trades).toBeGreaterThan(0);
  });

  it('give only an example where six squares are left', () => {
    expect(keyFor('YF2XY-4WR3-R4A3-NHYM')).toMatchObject({ isComplete: false, ideas: [] });
  });
});

describe('the shortcuts of prophecies', () => {
  it.each([
    [{ size: '3x3' }, 8, 2000],
    [{ size: '4x4' }, 10, 3000],
    [{ size: '5x2' }, 4, 2000],
  ])('change no value with %j', (options, games, nodes) => {
    expectPlainSearchAgrees(prophecies, options, games, nodes);
  });
});
