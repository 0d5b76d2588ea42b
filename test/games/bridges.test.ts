import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { after, legalMoves, winnerOf } from '../../src/engine/play.ts';
import { rivalOf } from '../../src/engine/state.ts';
import { footbridge } from '../../src/games/bridges/footbridge.ts';
import { endings } from '../../src/games/bridges/ideas.ts';
import { bridges } from '../../src/games/bridges/index.ts';
import { sectionsOf, type Bridges } from '../../src/games/bridges/rules.ts';
import { regionOf } from '../../src/games/kit/region-view.ts';
import { startOf } from '../../src/games/position.ts';
import { edges, type Point, type Polygon } from '../../src/scene/geometry.ts';
import { flatten } from '../../src/scene/shapes.ts';
import { position, setupOf, state } from '../support/games.ts';
import { onLattices } from '../support/lattices.ts';
import { textsOf } from '../support/measure.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';
import { told } from '../support/told.ts';

/** Sections in a row, each next to the one before and the one after. */
function strip(length: number) {
  const around = (n: number) => [n - 1, n + 1].filter((other) => other >= 1 && other <= length);
  return { neighbors: Object.fromEntries(range(length).map((n) => [n + 1, around(n + 1)])) };
}

const onStrip = (length: number, played: object) =>
  state<Bridges>({ game: 'bridges', board: strip(length), ...played });
const written = (game: Bridges) =>
  legalMoves(game).map((move) => bridges.notation.write(game, move));

function isInside([x, y]: Point, outline: Polygon) {
  const crossed = edges(outline).filter(
    ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]),
  );
  return crossed.length % 2 === 1;
}

/** How many more bridges each way of playing on would build. */
function lengths(game: Bridges): number[] {
  if (game.isOver()) return [0];
  const all = legalMoves(game).flatMap((move) => after(game, [move], () => lengths(game)));
  return [...new Set(all)].map((count) => count + 1);
}

const sightOf = (name: string, game: Bridges) =>
  endings.find((ending) => ending.name === name)?.see(game, rivalOf(game.toMove));

describe('bridges', () => {
  it('counts each middle as another move, even when the ends are neighbors', () => {
    const board = { neighbors: { 1: [2, 3], 2: [1, 3], 3: [1, 2] } };
    expect(written(state({ game: 'bridges', board, moves: [] }))).toEqual([
      '1-2-3',
      '1-3-2',
      '2-1-3',
    ]);
  });

  it('uses up all three sections, and gives the game to the last builder', () => {
    expect(written(onStrip(7, { moves: '3-2-1' }))).toEqual(['4-5-6', '5-6-7']);
    expect(winnerOf(onStrip(7, { moves: '3-4-5' }))).toBe(1);
    expect(winnerOf(onStrip(7, { moves: '1-2-3 5-6-7' }))).toBe(2);
  });

  it.each([
    ['1-2-4', 'section 4 is not a neighbor of the middle section, 2'],
    ['1-2-1', 'three different sections'],
    ['1-2-3 3-4-5', 'section 3 is already used'],
    ['6-7-8', 'there is no section 8'],
  ])('refuses %s', (moves, reason) => {
    expect(() => onStrip(7, { moves })).toThrow(reason);
  });

  it('reads a diagram from its list of bridges alone', () => {
    expect(written(onStrip(7, { diagram: 'bridges: 2-3-4' }))).toEqual(['5-6-7']);
  });

  it.each([
    ['bridges: 1-2-3 3-4-5', 'section 3 is already used'],
    ['1 [#]\n2 [#]\nbridges: 1-2-3', 'whether section 3 is used'],
    ['1 [#]\n2 [#]\n3 [#]', 'whether section 1 is used'],
  ])('refuses the diagram %j', (diagram, reason) => {
    expect(() => onStrip(7, { diagram })).toThrow(reason);
  });

  it('takes the same bridges in another order for the same puzzle', () => {
    const identity = (moves: string) => bridges.puzzles.identity(onStrip(9, { moves }));
    expect(identity('1-2-3 5-6-7')).toBe(identity('7-6-5 1-2-3'));
    expect(identity('1-2-3 5-6-7')).not.toBe(identity('1-2-3 6-7-8'));
  });

  it.each([12, 18, 45])(
    'draws every bridge inside its own sections on an island of %i',
    (sections) => {
      const game = startOf(setupOf(bridges, { sections }, 'spans')) as Bridges;
      const strays = legalMoves(game).filter((move) => {
        const [end, middle, otherEnd] = sectionsOf(move).map((section) =>
          regionOf(game.board, section),
        );
        return footbridge(end, middle, otherEnd)
          .flatMap((shape) => (shape.kind === 'path' ? flatten(shape.steps) : []))
          .some(
            (point) => ![end, middle, otherEnd].some(({ outline }) => isInside(point, outline)),
          );
      });
      expect(strays.map((move) => bridges.notation.write(game, move))).toEqual([]);
    },
  );
});

describe('the ideas of bridges', () => {
  it('counts the scraps when no bridge fits', () => {
    const { valuesOf } = told(position({ game: 'bridges', board: strip(7), moves: [] }));
    expect(valuesOf('scraps-why')).toMatchObject([{ scraps: 4 }]);
  });

  it('numbers the new bridge, letters the patches, and hints at one end', () => {
    const { frames, valuesOf } = told(position({ game: 'bridges', board: strip(9), moves: [] }));
    expect(
      textsOf(frames[0].marks)
        .map(({ text }) => text)
        .join(''),
    ).toBe('456AAABBB');
    expect(valuesOf('pair-off-why')).toMatchObject([
      { count: 2, start: [4], scraps: 0, sizes: { name: 'same-size', values: { size: '3' } } },
    ]);
  });

  it.each([
    [13, '4-5-6 11-12-13', 'pair-off', 2],
    [21, '4-5-6 10-11-12 16-17-18', 'pair-off', 4],
    [11, '1-2-3', 'far-ends', 2],
    [20, '9-10-11 15-16-17', 'far-ends', 4],
  ])('counts the bridges left on a strip of %i after %s', (length, moves, name, count) => {
    const game = onStrip(length, { moves });
    expect(sightOf(name, game)?.values.count).toBe(count);
    expect(lengths(game)).toEqual([count]);
  });

  it('counts a big patch as one bridge only if they all need one section', () => {
    const withArms = (arms: object) =>
      state<Bridges>({
        game: 'bridges',
        board: { neighbors: { ...strip(3).neighbors, ...arms } },
        moves: [],
      });
    const arms = { 4: [5, 6, 7, 8], 5: [4], 6: [4], 7: [4] };
    const star = withArms({ ...arms, 8: [4, 9], 9: [8] });
    expect([sightOf('hub', star)?.values.count]).toEqual(lengths(star));
    expect(sightOf('hub', withArms({ ...arms, 8: [4, 9], 9: [8, 10], 10: [9] }))).toBeUndefined();
  });

  it('plays out both ways of copying', () => {
    const game = onStrip(15, { moves: '7-8-9' });
    const pictures = sightOf('copy', game)?.sequel?.() ?? [];
    expect(pictures.map(({ moves }) => after(game, moves, () => lengths(game)))).toEqual([
      [0],
      [2],
    ]);
  });

  it('takes no puzzle in which several bridges leave two big patches', () => {
    const suits = (length: number) =>
      bridges.puzzles.suits?.(onStrip(length, { moves: [] }), 'hard');
    expect([suits(15), suits(17)]).toEqual([true, false]);
  });
});

describe('the search of bridges', () => {
  it('adds up patches as a plain search would', () => {
    expectPlainSearchAgrees(onLattices(bridges, '5x4'), {}, 6, 3000);
    expectPlainSearchAgrees(onLattices(bridges, '7x6'), {}, 6, 3000);
  });
});
