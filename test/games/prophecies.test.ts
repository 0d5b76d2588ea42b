import { describe, expect, it } from 'vitest';
import type { Phrase } from '../../src/base/phrase.ts';
import { entryOf } from '../../src/catalogue/choices.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { rivalOf } from '../../src/engine/state.ts';
import { stateOf } from '../../src/games/position.ts';
import { prophecies } from '../../src/games/prophecies/index.ts';
import type { Line, Prophecies } from '../../src/games/prophecies/rules.ts';
import { lineLabel } from '../../src/games/prophecies/text.ts';
import { sheetDocument } from '../../src/pages/documents.ts';
import { catalogue, keyOf, position, samplePuzzles, state } from '../support/games.ts';
import { contextFor, wordsOn } from '../support/measure.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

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

/** The line's count at the end of every way to play on. */
const endings = (at: Prophecies, line: Line): number[] =>
  at.isOver()
    ? [line.count]
    : [...new Set(legalMoves(at).flatMap((move) => after(at, [move], () => endings(at, line))))];

/** Whether what a key says of a row or column is so. */
function isTrue(key: ReturnType<typeof keyOf>, { name, values }: Phrase): boolean {
  if (name === 'both')
    return [values.main, values.next].every((part) => isTrue(key, part as Phrase));
  const at = stateOf(key.position) as Prophecies;
  const you = at.toMove;
  const number = Number(values.number);
  const [line] = at.lines.filter(
    (each) => lineLabel(each) === (values.line as Phrase).values.label,
  );
  const isNew = line.prophetOf(number) === undefined;
  const scores = after(at, key.line, () => line.count === number && line.scorer === you);
  at.make(key.line[0]);
  const claims: Record<string, boolean> = {
    fulfill: scores && line.empty === 0,
    foretell: scores && isNew && line.prophetOf(number) === you,
    steer: scores && line.empty > 0,
    spoil: line.prophetOf(number) === rivalOf(you) && !endings(at, line).includes(number),
  };
  return claims[name];
}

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

  it('explains a number that keeps the same one out of other squares', () => {
    const key = keyOf(position(typed('4x3', 'A4 X B2 B3/A3 A4 . ./A2 B1 . .')));
    const [[{ name, values }]] = key.explanation;
    expect(name).toBe('why-use-up');
    const at = stateOf(key.position) as Prophecies;
    const closed = (values.squares as string[]).map(
      (square) => `${square}=${Number(values.number)}`,
    );
    expect(choices(at)).toEqual(expect.arrayContaining(closed));
    at.make(key.line[0]);
    expect(choices(at).filter((move) => closed.includes(move))).toEqual([]);
  });

  it('says only what is true of each puzzle', () => {
    const keys = samplePuzzles(prophecies)
      .map(({ key }) => key)
      .filter(({ explanation }) => explanation[0][0].values.effect);
    expect(keys.length).toBeGreaterThan(4);
    const wrong = keys.filter((key) => !isTrue(key, key.explanation[0][0].values.effect as Phrase));
    expect(wrong.map(({ explanation }) => explanation)).toEqual([]);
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
