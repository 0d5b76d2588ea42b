import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { bitSet, has } from '../../src/engine/bit-set.ts';
import { MoveList } from '../../src/engine/move-list.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { rivalOf } from '../../src/engine/state.ts';
import { evenGroups } from '../../src/games/lasso/groups.ts';
import { endings, tactics } from '../../src/games/lasso/ideas.ts';
import { lasso } from '../../src/games/lasso/index.ts';
import type { Lasso } from '../../src/games/lasso/rules.ts';
import { Tangle } from '../../src/games/lasso/tangle.ts';
import { diagramOf, stateOf } from '../../src/games/position.ts';
import { levelsFor } from '../../src/puzzles/levels.ts';
import { findSets } from '../../src/puzzles/search/sets.ts';
import { found, playRandomly, position, state } from '../support/games.ts';
import { textsOf } from '../support/measure.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';
import { told } from '../support/told.ts';

const play = (moves: string, size = '4x4') =>
  state<Lasso>({ game: 'lasso', options: { size }, moves });
const read = (diagram: string) => state<Lasso>({ game: 'lasso', diagram });
const ropesOpen = (game: Lasso) => legalMoves(game).map((rope) => game.segments.name(rope));
const keyAfter = (moves: string) =>
  told(position({ game: 'lasso', options: { size: '4x3' }, moves }));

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
});

describe('the ideas of lasso', () => {
  it('says that a rope takes the link between two dots, and letters those', () => {
    const { frames, valuesOf } = keyAfter('a3-b1 a3-c2 c2-d2 c2-d1 b1-a2 d1-c1 b1-a1 d1-b2');
    expect(valuesOf('use-up-why')).toMatchObject([
      { count: 3, used: 1, left: 2, group: 'split', dots: ['b3', 'c3', 'd3'] },
    ]);
    expect(textsOf(frames[0].marks).map(({ text }) => text)).toEqual(['A', 'B']);
  });

  it('shows a rope into one pair, and its copy in the other', () => {
    const { ideas, frames, valuesOf } = keyAfter('d1-c3 d1-d2 c3-b2 c3-b1 b2-b3 b2-a1');
    expect(ideas).toEqual(['use-up', 'copy']);
    expect(frames[1].moves).toHaveLength(3);
    expect(valuesOf('copy-caption')).toEqual([{ used: 1, lone: 0, left: 2 }]);
  });

  it('takes no puzzle in which a losing rope leaves groups like those of the answer', () => {
    const game = play('b3-d4 b3-d2 d2-b1 d2-c3 c4-a3 c4-b4 b1-a1');
    const sizesAfter = (name: string) =>
      after(game, [lasso.notation.read(game, name)], () =>
        evenGroups(game)?.map(({ length }) => length),
      );
    expect(sizesAfter('a1-c2')).toEqual([2, 2, 1, 1]);
    expect(sizesAfter('a1-a2')).toEqual([2, 2, 1, 1]);
    expect(lasso.puzzles.suits?.(game, 'hard')).toBe(false);
  });

  it('prints counts, cut-off dots and fences that play bears out', async () => {
    const seen = new Set<string>();
    const set = { kind: 'winning-move', entryId: 'lasso', game: lasso, overrides: {} } as const;
    const [puzzles] = await findSets([{ ...set, seed: 'levels', levels: levelsFor('easy', 12) }]);
    for (const puzzle of puzzles) {
      const game = stateOf(puzzle.position) as Lasso;
      const targets = () => new Set(ropesOpen(game).map((rope) => rope.split('-')[1]));
      const [ropesBefore, targetsBefore] = [ropesOpen(game), targets()];
      for (const rope of legalMoves(game)) {
        const tactic = tactics.find((each) => each.see(game, rope));
        if (!tactic) continue;
        const { dots, left } = found(tactic.see(game, rope)).values as {
          dots: string[];
          left: number;
        };
        const isTrue = after(game, [rope], () => {
          const pair = dots.join('-');
          if (tactic.name === 'use-up') return targets().size === left;
          if (tactic.name === 'fence')
            return ropesBefore.includes(pair) && !ropesOpen(game).includes(pair);
          return dots.every((dot) => targetsBefore.has(dot) && !targets().has(dot));
        });
        expect(isTrue, tactic.name).toBe(true);
        seen.add(tactic.name);
      }
    }
    expect(seen.size).toBe(tactics.length);
  });

  it('counts lone dots as the ropes that the rest of the game takes', () => {
    const loneDots = found(endings.find(({ name }) => name === 'lone-dots'));
    const counts: [unknown, number[]][] = [];
    for (const seed of range(25)) {
      const game = play('', '4x3');
      playRandomly(game, seed, () => {
        const lone = loneDots.see(game, rivalOf(game.toMove));
        if (lone) counts.push([lone.values.count, [...lengths(game)]]);
      });
    }
    expect(counts.length).toBeGreaterThan(0);
    for (const [count, played] of counts) expect(played).toEqual([count]);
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
