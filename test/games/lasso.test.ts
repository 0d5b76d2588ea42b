import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import type { Phrase } from '../../src/base/phrase.ts';
import { bitSet, has } from '../../src/engine/bit-set.ts';
import { MoveList } from '../../src/engine/move-list.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { lasso } from '../../src/games/lasso/index.ts';
import type { Lasso } from '../../src/games/lasso/rules.ts';
import { Tangle } from '../../src/games/lasso/tangle.ts';
import { diagramOf, stateOf, writeLine } from '../../src/games/position.ts';
import { keyOf, playRandomly, position, samplePuzzles, state } from '../support/games.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

/** A puzzle for each idea. */
const IDEAS = {
  spend: 'b3-c1 b3-a2 c1-d2 c1-d1 d2-c2 d2-c3 a2-b1 c3-d3',
  'break-pair': 'b2-d3 b2-d1 d1-c2 d1-d2 b3-a2 b3-c3 a2-a3',
  count: 'b1-d2 b1-a3 a3-b2 a3-c2 d2-c1 d2-b3 c1-d1',
  'cut-off': 'a1-c2 a1-a2 c2-d3 c2-a3 d3-c1 d3-c3 c1-d2',
  split: 'c1-b3 c1-c2 b3-a1 b3-a2 a1-b2 a1-b1 a2-a3 c2-d1',
};

const play = (moves: string, size = '4x4') =>
  state<Lasso>({ game: 'lasso', options: { size }, moves });
const read = (diagram: string) => state<Lasso>({ game: 'lasso', diagram });
const ropesOpen = (game: Lasso) => legalMoves(game).map((rope) => game.segments.name(rope));
const targets = (game: Lasso) => new Set(ropesOpen(game).map((rope) => rope.split('-')[1]));

/** Every number of ropes that the rest of the game can take. */
function lengths(game: Lasso): Set<number> {
  if (game.isOver()) return new Set([0]);
  const rests = legalMoves(game).flatMap((rope) => after(game, [rope], () => [...lengths(game)]));
  return new Set(rests.map((rest) => rest + 1));
}

describe('lasso', () => {
  it.each([
    ['a1-b2 c1-b2', /b2 is already circled/],
    ['a1-b2 b1-a1', /a1 has started a rope/],
    ['a1-b2 a1-b1 a1-a2', /a1 has already started two ropes/],
    ['a1-b2 b1-a2', /cross the rope a1-b2/],
    ['a1-c3', /pass through the dot b2/],
    ['a1-a1', /from one dot to another/],
  ])('refuses %s', (moves, reason) => {
    expect(() => play(moves)).toThrow(reason);
  });

  it('lets a circled dot start two ropes, at any slope', () => {
    expect(ropesOpen(play('a1-b2 b2-d3'))).toContain('b2-c4');
  });

  it('is won by the last rope', () => {
    expect(winnerOf(play('a1-b1 a2-b2', '2x2'))).toBe(2);
    expect(winnerOf(play('a1-b2 a1-b1 b2-a2', '2x2'))).toBe(1);
  });

  it('shows loops and ropes started in its diagram', () => {
    expect(diagramOf(lasso, play('a1-b2 b2-c2', '3x2')).split('\n')).toEqual([
      '     a       b       c',
      ' 1   1       .       .',
      '       \\',
      '         \\',
      '           \\',
      ' 2   .      (1)-----(0)',
      'ropes: a1-b2 b2-c2',
    ]);
  });

  it('reads ropes in any order, and refuses impossible ones', () => {
    expect(read('ropes: b2-c2 a1-b2').key()).toEqual(read('ropes: a1-b2 b2-c2').key());
    expect(() => read('ropes: a1-b1 b1-b2 b2-a1')).toThrow(/in a ring/);
    expect(() => read('ropes: a1-b2 b1-a2')).toThrow(/b1-a2: it would cross/);
    expect(() => read('1 . .\nropes: a1-b2')).toThrow(/picture disagrees/);
  });

  it('knows a position in a mirror, but not with a rope turned around', () => {
    const identity = (moves: string) => lasso.puzzles.identity(play(moves));
    expect(identity('a1-b3 b3-c3')).toBe(identity('d1-c3 c3-b3'));
    expect(identity('a1-b3')).not.toBe(identity('b3-a1'));
  });

  it('calls a game won by counting only when its length is fixed', () => {
    const counted = range(40).flatMap((seed) => {
      const game = play('');
      const found: number[] = [];
      playRandomly(game, seed, () => {
        if (lasso.puzzles.isWon?.(game, game.toMove)) found.push(...lengths(game));
      });
      return found;
    });
    expect(Math.max(...counted)).toBeGreaterThan(1);
    expect(counted.filter((length) => length % 2 === 0)).toEqual([]);
  });

  it('says in a key only what the legal ropes bear out', () => {
    const chosen = Object.values(IDEAS).map((moves) =>
      keyOf(position({ game: 'lasso', options: { size: '4x3' }, moves })),
    );
    expect(chosen.map(({ idea }) => idea)).toEqual(Object.keys(IDEAS));
    for (const key of [...chosen, ...samplePuzzles(lasso).map((puzzle) => puzzle.key)]) {
      const game = stateOf(key.position) as Lasso;
      const line = writeLine(lasso, game, key.line).map((rope) => rope.split('-'));
      const [from, to] = line[0];
      const [ropesBefore, targetsBefore] = [ropesOpen(game), targets(game)];
      game.make(key.winners[0]);
      const left = targets(game);
      const { rest, ...said } = (key.reasons ?? {}) as Record<string, string[]> & {
        rest: Phrase;
      };
      const spoiled = ropesBefore.filter((rope) => !ropesOpen(game).includes(rope));
      const claims: Record<string, () => boolean> = {
        'cut-off': () => said.lost.every((dot) => targetsBefore.has(dot) && !left.has(dot)),
        split: () =>
          spoiled.includes(said.pair.join('-')) && said.pair.every((dot) => left.has(dot)),
        'break-pair': () =>
          ropesBefore.includes(`${String(said.partner)}-${to}`) &&
          ropesOpen(game).every((rope) => !left.has(rope.split('-')[0])),
        spend: () =>
          said.denied.every((dot) => spoiled.includes(`${from}-${dot}`) && left.has(dot)),
        count: () => targetsBefore.size - left.size === Number(said.used),
      };
      expect(claims[String(key.idea)](), `${key.idea} of ${from}-${to}`).toBe(true);

      const { count = 0, doubles = 0, spareCount = 0 } = rest.values as Record<string, number>;
      expect(new Set(rest.values.left as string[] | undefined)).toEqual(left);
      expect(count - doubles - spareCount).toBe(line.length - 1);
    }
  });
});

describe('the search of lasso', () => {
  it('adds up the ropes that are left as a plain search would', () => {
    expectPlainSearchAgrees(lasso, { size: '3x3' }, 20, 1500);
    expectPlainSearchAgrees(lasso, { size: '5x4' }, 12, 2000);
  });

  it('keeps in its tangle just the ropes that the rules allow', () => {
    for (const seed of range(14)) {
      const start = state<Lasso>({ game: 'lasso', options: { size: seed < 8 ? '2x2' : '4x3' } });
      const ropes = legalMoves(start);
      const tangle = new Tangle(start.segments, ropes);
      const items = bitSet(tangle.links.length);
      const legal = new MoveList();
      start.listMoves(legal);
      tangle.read(legal, start.started, items);
      playRandomly(start, seed, (rope) => {
        expect(ropes.filter((_, item) => has(items, item))).toEqual(legalMoves(start));
        tangle.make(items, ropes.indexOf(rope));
      });
    }
  });
});
