import { describe, expect, it } from 'vitest';
import { range, sum } from '../../src/base/lists.ts';
import type { Phrase } from '../../src/base/phrase.ts';
import { Random } from '../../src/base/random.ts';
import { Grid } from '../../src/boards/grid.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { rivalOf, type Player } from '../../src/engine/state.ts';
import { readMove } from '../../src/games/kit/referee.ts';
import { startOf, stateOf } from '../../src/games/position.ts';
import { fairDeal, firstPlayerWins, shuffledDeal } from '../../src/games/splatter/fairness.ts';
import { splatter } from '../../src/games/splatter/index.ts';
import { cellOf, Splatter } from '../../src/games/splatter/rules.ts';
import { keyOf, position, samplePuzzles, setupOf, state, valueOf } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

/** One position for each idea, whatever the sample puzzles turn out to be. */
const SET_POSITIONS = [
  ['AABB', 'a1 d1'],
  ['ABBABA ABBAAB BBBAAB AAABAB', 'c4* e1* e4* c1'],
  ['ABBAB BBBAA AAABA ABBAB', 'd4* b4* d2 e1'],
  ['ABBAA AABBA BAABB ABBAB', 'c3* e4 a1* a3*'],
  ['AABAAB AABAAB ABBBBB ABAABB', 'c4 c1* a3 b3*'],
  ['ABAAAB BBABBA BABBAB BAABAA BAABBA', 'a1* f3* b3* a5* e1*'],
];

const play = (rows: string, moves = '') =>
  state<Splatter>({ game: 'splatter', board: { rows }, moves });

const dotsOf = (game: Splatter, player: Player) =>
  game.grid.cells.filter((cell) => game.hasDot(cell) && game.owners[cell] === player);

const names = (game: Splatter, cells: number[]) => cells.map((cell) => game.grid.name(cell));

const moveOf = (game: Splatter, name: string) => readMove(splatter.notation, game, name);

/** With the rival to move: your dots that are still there after each move that the rival has. */
const survivors = (game: Splatter) =>
  dotsOf(game, rivalOf(game.toMove)).filter((cell) =>
    legalMoves(game).every((move) => after(game, [move], () => game.hasDot(cell))),
  );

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

  describe('explains', () => {
    const keys = (...ideas: string[]) => {
      const fixed = SET_POSITIONS.map(([rows, moves]) =>
        keyOf(position({ game: 'splatter', board: { rows }, moves })),
      );
      const found = [...fixed, ...samplePuzzles(splatter).map(({ key }) => key)].filter((key) =>
        ideas.includes(key.idea ?? ''),
      );
      expect(new Set(found.map(({ idea }) => idea))).toEqual(new Set(ideas));
      return found.map((key) => {
        const game = stateOf(key.position) as Splatter;
        const counts = () => [you, rivalOf(you)].map((player) => dotsOf(game, player).length);
        const you = game.toMove;
        return { ...key, game, counts, values: key.reasons as Record<string, never> };
      });
    };

    it('a splat that takes the last dots', () => {
      for (const { game, winners, values, counts } of keys('wipe-out')) {
        expect(counts()[1]).toBe(values.taken);
        expect(after(game, winners, counts)).toEqual([values.yours, 0]);
      }
    });

    it('safe dots that outlast the rival’s', () => {
      for (const { game, winners, values, counts } of keys('outlast')) {
        game.make(winners[0]);
        expect(values).toMatchObject({ safe: names(game, survivors(game)), theirs: counts()[1] });
        expect(values.count).toBeGreaterThanOrEqual(values.theirs);
      }
    });

    it('what a splat takes and costs, and the safe dots later on', () => {
      for (const { game, winners, line, values, counts } of keys('trade', 'strike-first')) {
        const [yours, theirs] = after(game, winners, counts);
        expect(counts()).toEqual([yours + values.spent, theirs + values.taken]);
        expect((values.tally as Phrase).values).toMatchObject({ yours, theirs });
        const race = ((values.tally as Phrase).values.finish as Phrase).values;
        if (!race) continue;
        for (const move of line.slice(0, race.number as number)) game.make(move);
        expect(race).toMatchObject({ safe: names(game, survivors(game)), theirs: counts()[1] });
      }
    });

    it('the threat that a splat removes', () => {
      for (const { game, winners, values, counts } of keys('strike-first')) {
        const threat = moveOf(game, `${values.threat as string}*`);
        expect(counts()[0] - after(game, [threat], counts)[0]).toBe(values.before);
        expect(after(game, winners, () => game.hasDot(cellOf(threat)))).toBe(false);
      }
    });

    it('whether the rival could hit the dot that drips', () => {
      for (const { game, winners, values } of keys('spend-exposed', 'wait')) {
        const around = game.grid.around(cellOf(winners[0]));
        const attackers = dotsOf(game, rivalOf(game.toMove)).filter((at) => around.includes(at));
        expect((values.attackers as string[]).toSorted()).toEqual(
          names(game, attackers).toSorted(),
        );
      }
    });
  });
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
