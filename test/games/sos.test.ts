import { describe, expect, it } from 'vitest';
import type { Phrase, Values } from '../../src/base/phrase.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { Solver } from '../../src/engine/solver.ts';
import { readCell } from '../../src/games/kit/notation.ts';
import { stateOf } from '../../src/games/position.ts';
import { nameMove } from '../../src/games/sos/drawing.ts';
import { sos } from '../../src/games/sos/index.ts';
import type { Sos } from '../../src/games/sos/rules.ts';
import { cellOf, moveOf, S } from '../../src/games/sos/runs.ts';
import { readCode, writeCode } from '../../src/puzzles/code.ts';
import { keyOf, playRandomly, position, samplePuzzles, state, valueOf } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

const game = 'sos';
const played = (size: string, moves: string, goal = 'most') =>
  state<Sos>({ game, options: { size, goal }, moves });
const typed = (size: string, diagram: string, goal = 'most', toMove?: number) => ({
  game,
  options: { size, goal },
  diagram: diagram.replaceAll('/', '\n'),
  toMove,
});

/** By playing them, the moves that score. */
const scoring = (at: Sos) => {
  const before = at.spelled().length;
  return legalMoves(at).filter((move) => after(at, [move], () => at.spelled().length > before));
};

/** What the player to move scores along a line. */
const gain = (at: Sos, line: readonly number[]) => {
  const you = at.toMove - 1;
  return after(at, line, () => at.scores()[you]) - at.scores()[you];
};

/** Each check is given the puzzle's state, the key's line and the idea's values. */
const CHECKS: Record<string, (at: Sos, line: readonly number[], values: Values) => void> = {
  'why-spell'(at, line, { count, others }) {
    expect(count).toBe(gain(at, line.slice(0, 1)));
    expect(others).toBe(scoring(at).length - 1);
  },
  'why-decline'(at, line, { take, instead }) {
    expect(scoring(at).map((move) => nameMove(at, move))).toContainEqual(take);
    expect(gain(at, line.slice(0, 1))).toBe(0);
    CHECKS[(instead as Phrase).name](at, line, (instead as Phrase).values);
  },
  'why-give'(at, line, { gift, later }) {
    expect(later).toBe(gain(at, line));
    at.make(line[0]);
    expect(scoring(at).map((move) => nameMove(at, move))).toContainEqual(gift);
  },
  'why-safe'(at, line, { safe }) {
    at.make(line[0]);
    expect(scoring(at)).toEqual([]);
    const harmless = legalMoves(at).filter((move) =>
      after(at, [move], () => scoring(at).length === 0),
    );
    expect(safe).toEqual([...new Set(harmless.map((move) => at.grid.name(cellOf(move))))]);
  },
  'why-trap'(at, line, values) {
    CHECKS['why-safe'](at, line, values);
    const [near, far] = (values.gap as string[]).map((name) => readCell(at.grid, name));
    const four = [2 * near - far, near, far, 2 * far - near];
    expect(four.map((cell) => at.letters.get(cell))).toEqual([S, 0, 0, S]);
  },
};

function checkIdea({ position: start, line, explanation: [[idea]] }: ReturnType<typeof keyOf>) {
  CHECKS[idea.name](stateOf(start) as Sos, line, idea.values);
}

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

  it('explains the S _ _ S trap', () => {
    const key = keyOf(position(typed('4x1', 'S...', 'first')));
    expect(key.explanation[0][0]).toMatchObject({
      name: 'why-trap',
      values: { age: 'new', gap: ['b1', 'c1'], safe: [] },
    });
    checkIdea(key);
  });

  it('says only what is true of each puzzle', () => {
    const keys = samplePuzzles(sos).map(({ key }) => key);
    expect(new Set(keys.map(({ idea }) => idea)).size).toBeGreaterThan(2);
    keys.forEach(checkIdea);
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
