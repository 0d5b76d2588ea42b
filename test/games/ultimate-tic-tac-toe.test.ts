import { describe, expect, it } from 'vitest';
import { minBy, range } from '../../src/base/lists.ts';
import { after, legalMoves, winnerOf, winsAtOnce } from '../../src/engine/play.ts';
import { diagramOf, stateOf } from '../../src/games/position.ts';
import { ultimateTicTacToe as game } from '../../src/games/ultimate-tic-tac-toe/index.ts';
import { BOARD_OF, BOARDS, GRID, TARGET_OF } from '../../src/games/ultimate-tic-tac-toe/layout.ts';
import type { UltimateTicTacToe } from '../../src/games/ultimate-tic-tac-toe/rules.ts';
import { ThreatSearch } from '../../src/games/ultimate-tic-tac-toe/search.ts';
import { readCode } from '../../src/puzzles/code.ts';
import { distance } from '../../src/scene/geometry.ts';
import { keyOf, playRandomly, state } from '../support/games.ts';
import { textsOf } from '../support/measure.ts';
import { countSequences } from '../support/minimax.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

const played = (moves: string) => state<UltimateTicTacToe>({ game: game.id, moves });

/** A diagram with these marks. */
function typed(xs: string, os: string, next?: string) {
  const mark = (name: string) => (xs.includes(name) ? 'X' : os.includes(name) ? 'O' : '.');
  const rows = GRID.cells.map(
    (cell) => mark(GRID.name(cell)) + (GRID.column(cell) === 8 ? '\n' : ''),
  );
  return state({ game: game.id, diagram: rows.join('') + (next ? `next board: ${next}` : '') });
}

/** X has won the center board, and O has just been sent there. */
const CENTER_WON = 'f4 h2 d6 b8 e5';

describe('ultimate-tic-tac-toe', () => {
  it('has the published numbers of move sequences', () => {
    expect(countSequences(played(''), 5)).toEqual([81, 720, 6336, 55080, 473256]);
  });

  it('sends the rival to the board that matches the square', () => {
    expect(
      legalMoves(played('f4'))
        .map((cell) => GRID.name(cell))
        .join(' '),
    ).toBe('g1 h1 i1 g2 h2 i2 g3 h3 i3');
    expect(() => played('f4 a1')).toThrow('to the top-right board');
    expect(() => played('e5 e5')).toThrow('already filled');
  });

  it('closes a won board, and frees a player who is sent there', () => {
    expect(legalMoves(played(CENTER_WON))).toHaveLength(8 * 9 - 2);
    expect(() => played(`${CENTER_WON} d4`)).toThrow('already won');
  });

  it('gives a full board to nobody, and draws when all are closed without three in a row', () => {
    const endings = range(60).map((seed) => {
      const end = played('');
      playRandomly(end, seed);
      return end;
    });
    const draws = endings.filter((end) => winnerOf(end) === null);
    expect(draws.some(({ big }) => !big.isFull)).toBe(true);
    for (const end of draws) {
      expect(BOARDS.filter((board) => end.isOpen(board))).toEqual([]);
      expect(end.big.completeRuns()).toEqual([]);
    }
  });

  it('shows the small boards apart, and where to play', () => {
    const lines = diagramOf(game, played('f4')).split('\n');
    expect([lines[0], lines[4], lines[5], lines.at(-1)]).toEqual([
      '    a b c   d e f   g h i',
      '    ------+-------+------',
      ' 4  . . . | . . X | . . .',
      'next board: top-right',
    ]);
  });

  it.each([
    ['a1 b1', '', 'any', 'cannot be 2 X and 0 O'],
    ['f4', '', undefined, 'add a line'],
    ['f4', '', 'center', 'no X stands where'],
    ['f4', '', 'any', 'no X stands where'],
    ['f4 d6 e5', 'h2 b8', 'center', 'center board is closed'],
    ['a1 b1 c1', 'a2 b2 c2', 'any', 'played in after it was won'],
    ['f4', 'a9', 'bottom-left', 'O was sent to the top-right board'],
  ])('refuses X in %s and O in %s, with %s next', (xs, os, next, reason) => {
    expect(() => typed(xs, os, next)).toThrow(reason);
  });

  it('reflects the next board with the marks', () => {
    const [one, mirrored, other] = ['f4 h2', 'd4 b2', 'f4 g1'].map((moves) =>
      game.puzzles.identity(played(moves)),
    );
    expect(mirrored).toBe(one);
    expect(other).not.toBe(one);
  });
});

describe('the ideas of ultimate-tic-tac-toe', () => {
  const NEW_STAR = '3Q92J-A2QJJ-YN8AQ-HQKT-HKFF4-W6Y58-VD9M';
  const READY_STAR = '3T75D-5J2T7-W7ED5-3WXJ-TQ5F2-NMYW9-CF6J';
  const ONE_ESCAPE = 'CRQVD-NR763-8QT5-Y95T6-597H-HYPDX-R3YM';

  it('hints at a winning square only if there is one already', () => {
    const hints = [NEW_STAR, READY_STAR].map((code) => keyOf(readCode(code).position).hint);
    expect(hints).toMatchObject([
      { name: 'new-star-hint', values: { needed: { name: 'board-bottom-middle' } } },
      { name: 'no-escape-hint', values: { needed: [{ name: 'board-bottom-right' }] } },
    ]);
  });

  it.each([NEW_STAR, READY_STAR, ONE_ESCAPE])(
    'puts one letter on each losing reply and on the board where it leads, in %s',
    (code) => {
      const { position } = readCode(code);
      const [{ moves, marks }] = keyOf(position).frames;
      const start = stateOf(position);
      for (const move of moves) start.make(move);
      const signs = textsOf(marks).map(({ text, at }) => ({
        text,
        cell: minBy(GRID.cells, (cell) => distance(GRID.point(cell), at)),
      }));
      for (const reply of legalMoves(start)) {
        const sign = signs.find(({ cell }) => cell === reply)?.text;
        const loses = after(start, [reply], () =>
          legalMoves(start).some((cell) => winsAtOnce(start, cell)),
        );
        const boards = signs
          .filter(({ text, cell }) => text === sign && cell !== reply)
          .map(({ cell }) => BOARD_OF[cell]);
        expect({ isSafe: sign === '!', boards }).toEqual({
          isSafe: !loses,
          boards: loses ? [TARGET_OF[reply]] : [],
        });
      }
    },
  );
});

describe('the shortcuts', () => {
  it.each([[{}, 30, 2000]])('change no value with %j', (options, games, nodes) => {
    expectPlainSearchAgrees(game, options, games, nodes);
  });

  it('tell the same marks apart by where the player is sent', () => {
    const keyAfter = (moves: string) => [...new ThreatSearch(played(moves)).key()];
    expect(keyAfter('b1 e2 e4 d1')).not.toEqual(keyAfter('e4 d1 b1 e2'));
  });
});
