import { describe, expect, it } from 'vitest';
import { range, sum } from '../../src/base/lists.ts';
import { Random } from '../../src/base/random.ts';
import { Grid } from '../../src/boards/grid.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { Solver } from '../../src/engine/solver.ts';
import { rivalOf, type Player } from '../../src/engine/state.ts';
import { readMove } from '../../src/games/kit/referee.ts';
import { startOf, stateOf } from '../../src/games/position.ts';
import { fairDeal, firstPlayerWins, shuffledDeal } from '../../src/games/splatter/fairness.ts';
import { splatter } from '../../src/games/splatter/index.ts';
import { cellOf, Splatter } from '../../src/games/splatter/rules.ts';
import { readCode } from '../../src/puzzles/code.ts';
import { setupOf, state, valueOf } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';
import { told } from '../support/told.ts';

const play = (rows: string, moves = '') =>
  state<Splatter>({ game: 'splatter', board: { rows }, moves });

const dotsOf = (game: Splatter, player: Player) =>
  game.grid.cells.filter((cell) => game.hasDot(cell) && game.owners[cell] === player);

const names = (game: Splatter, cells: number[]) => cells.map((cell) => game.grid.name(cell));

const moveOf = (game: Splatter, name: string) => readMove(splatter.notation, game, name);

describe('splatter', () => {
  it('fills one dot, or all those around it whoever owns them', () => {
    const left = (game: Splatter) => names(game, [...dotsOf(game, 1), ...dotsOf(game, 2)]);
    expect(left(play('ABBA BAAB', 'b2*'))).toEqual(['d1', 'd2']);
    expect(left(play('AB BA', 'a1'))).toEqual(['b2', 'b1', 'a2']);
  });

  it('reads a splat with nothing around it as a drip, and does not list it', () => {
    const game = play('ABBA BAAB', 'b2 b1 c2 a2');
    const listed = legalMoves(game).map((move) => splatter.notation.write(game, move));
    expect(listed).toEqual(['a1', 'd1', 'd1*']);
    expect(moveOf(game, 'a1*')).toBe(moveOf(game, 'a1'));
  });

  it('refuses the rival’s dot and a filled square', () => {
    expect(() => play('ABBA BAAB', 'b1')).toThrow(/not player 1's/);
    expect(() => play('ABBA BAAB', 'a1 b1 a1*')).toThrow(/already filled/);
  });

  it('is won by the color that is left, or by the mover if neither is', () => {
    expect(winnerOf(play('AB', 'a1'))).toBe(2);
    expect(winnerOf(play('AB', 'a1*'))).toBe(1);
    expect(winnerOf(play('AB BA', 'a1 b1*'))).toBe(2);
    expect(winnerOf(play('BABA', 'b1*'))).toBe(1);
  });

  it('refuses a board that is not an even deal', () => {
    expect(() => play('AAB BAA')).toThrow(/has 4 and 2/);
    expect(() => play('AB ABAB')).toThrow(/row 2 has 4 dots/);
    expect(() => play('AB XA')).toThrow(/row 2 has "X"/);
    expect(() => setupOf(splatter, { size: '5x5' }, 'odd')).toThrow(/make one side even/);
  });

  it('refuses an impossible diagram', () => {
    const read = (diagram: string, toMove: Player) => () =>
      state({ game: 'splatter', board: { rows: 'ABBA BAAB' }, diagram, toMove });
    expect(read('..BA\n..AB', 2)().toMove).toBe(2);
    expect(read('BBBA\nBAA.', 1)).toThrow(/a1 holds A/);
    expect(read('ABBA\nBAAB', 2)).toThrow(/player 1's turn/);
    expect(read('.BBA\nBAAB', 1)).toThrow(/taking turns/);
    expect(read('.BB.\nBAAB', 2)).toThrow(/taking turns/);
  });

  it('knows a position when it is reflected, whatever was under the filled squares', () => {
    const identity = (rows: string, moves: string) => splatter.puzzles.identity(play(rows, moves));
    expect(identity('AABB BABA', 'a1')).toBe(identity('BBAA ABAB', 'd1'));
    expect(identity('AABB BBAA', 'a1*')).toBe(identity('ABBB ABAA', 'a1*'));
    expect(identity('AABB BABA', 'a1')).not.toBe(identity('AABB BABA', 'b1'));
  });

  it('deals boards that are fairer in fresh games than shuffled ones', () => {
    const bias = (deal: typeof fairDeal) =>
      sum(
        range(12).map((seed) => {
          const game = new Splatter(deal(new Grid(6, 6), new Random('deal', seed)));
          return Math.abs(firstPlayerWins(game, 100, new Random('fresh', seed)) - 50);
        }),
      ) / 12;
    expect(bias(fairDeal)).toBeLessThan(12);
    expect(bias(shuffledDeal)).toBeGreaterThan(18);
  });

  it('still deals a board on which one color always wins', () => {
    expect(new Splatter(fairDeal(new Grid(2, 2), new Random('tiny'))).dotsLeft[1]).toBe(2);
  });

  it('leaves the dots off a blank board with dots: no, but never off a puzzle', () => {
    const shapes = (dots: string, labeled: boolean) => {
      const start = startOf(setupOf(splatter, { size: '4x4', dots }, 'dots')) as Splatter;
      return splatter.view.picture(start, labeled).shapes.length;
    };
    expect(shapes('yes', false) - shapes('no', false)).toBe(16);
    expect(shapes('no', true)).toBe(shapes('yes', true));
  });
});

describe('the ideas of splatter', () => {
  /** Any dots at all, with White to move. */
  function dots(picture: string) {
    const rows = picture.split(' ');
    const letters = rows.join('').split('');
    const owners = letters.map((letter): Player => (letter === 'A' ? 1 : 2));
    const game = new Splatter({ grid: new Grid(rows[0].length, rows.length), owners });
    for (const [cell, letter] of letters.entries()) if (letter === '.') game.fill(cell);
    game.toMove = 2;
    return game;
  }
  const holding = (game: Splatter) =>
    splatter.puzzles.endings.filter((ending) => ending.see(game, 1)).map(({ name }) => name);

  it.each([
    ['A.A.BB', 'outlast'],
    ['A.A.BBB', undefined],
    ['A.ABA.B', undefined],
    ['A.AB.BA', 'not-both'],
    ['A.ABB', 'backfire'],
    ['A.AB.B', undefined],
    ['AB.BA', 'two-ways'],
    ['BAB.BAB.A.A', 'two-ways'],
    ['BAB.BAB', undefined],
  ])('see in %s: %s', (picture, name) => {
    expect(holding(dots(picture)).at(0)).toBe(name);
  });

  it('hold only for a winner, however the dots lie', () => {
    const seen = new Set<string>();
    const random = new Random('dots');
    for (const _ of range(1500)) {
      const row = () => range(5).map(() => random.pick(['A', 'B', '.', '.']));
      const game = dots([row(), row(), row()].map((each) => each.join('')).join(' '));
      const held = holding(game);
      for (const name of held) seen.add(name);
      expect(held.filter(() => !new Solver(game).wins(1))).toEqual([]);
    }
    expect(seen.size).toBe(splatter.puzzles.endings.length);
  });
});

describe('the keys of splatter', () => {
  const keyFor = (code: string) => told(readCode(code).position);

  it('say what a splat trades, or what it makes safe', () => {
    expect(keyFor('9PN9J-RXNC-N22V').valuesOf('best-trade-why')).toEqual([{ taken: 3, spent: 1 }]);
    expect(keyFor('QJJJ6-FQKEP-MK2P').valuesOf('rescue-why')).toMatchObject([{ freed: 1 }]);
  });

  it('say why a dot can be spared, and which two must be kept', () => {
    expect(keyFor('56V3E-5PFFC-N6TF9-XNHYA').valuesOf('spare-dot-why')).toMatchObject([
      { exposed: 'yes', kept: ['a1', 'd2'] },
    ]);
  });

  it.each(['56V3E-5PFFC-N6TF9-XNHYA', 'VT56-DMCX-N24J-6VDP'])(
    'picture a reply of each sort to two threats, and count what it leaves, in %s',
    (code) => {
      const { position } = readCode(code);
      const game = stateOf(position) as Splatter;
      const rival = rivalOf(game.toMove);
      const shown = told(position).frames.slice(1, 3);
      const first = cellOf(shown[0].moves[2]);
      const touches = shown.map(({ moves }) => game.grid.around(first).includes(cellOf(moves[1])));
      expect(touches).toEqual([false, true]);
      for (const { moves, caption } of shown)
        expect(caption[0].values.theirs).toBe(after(game, moves, () => game.dotsLeft[rival]));
    },
  );
});

describe('the shortcuts of splatter', () => {
  it.each([
    [{ size: '4x3' }, 10, 2000],
    [{ size: '5x4' }, 10, 2000],
  ])('change no value with %j', (options, games, nodes) => {
    expectPlainSearchAgrees(splatter, options, games, nodes);
  });

  it('keep a drip whose splat would cost one more dot', () => {
    const board = { rows: ['BA', 'AB', 'BA', 'AB', 'BA', 'AB', 'AB'] };
    expect(valueOf({ game: 'splatter', board, moves: 'a6* b2 b3 a3' })).toBe(1);
  });
});
