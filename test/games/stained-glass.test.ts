import { describe, expect, it } from 'vitest';
import { memoize, range, sum } from '../../src/base/lists.ts';
import { Random } from '../../src/base/random.ts';
import { COMPASS, Grid } from '../../src/boards/grid.ts';
import type { RegionBoard } from '../../src/boards/regions/region-board.ts';
import { analyze } from '../../src/engine/analysis.ts';
import { legalMoves } from '../../src/engine/play.ts';
import { Budget } from '../../src/engine/shortcuts.ts';
import { Solver } from '../../src/engine/solver.ts';
import { rivalOf } from '../../src/engine/state.ts';
import { Subgraph } from '../../src/games/kit/subgraph.ts';
import { startOf } from '../../src/games/position.ts';
import { reverseStainedGlass, stainedGlass } from '../../src/games/stained-glass/index.ts';
import type { Glass } from '../../src/games/stained-glass/rules.ts';
import { GlassSearch } from '../../src/games/stained-glass/search.ts';
import { ClaimingTactics, SpacingTactics } from '../../src/games/stained-glass/tactics.ts';
import { playRandomly, setupOf, state, valueOf } from '../support/games.ts';
import { onLattices } from '../support/lattices.ts';
import { printedKey } from '../support/printed-keys.ts';
import { expectPlainSearchAgrees } from '../support/shortcuts.ts';

function gridBoard(columns: number, rows: number) {
  const grid = new Grid(columns, rows);
  const sides = COMPASS.filter((_, index) => index % 2 === 0);
  return {
    neighbors: Object.fromEntries(
      grid.cells.map((cell) => [cell + 1, grid.around(cell, sides).map((n) => n + 1)]),
    ),
  };
}

const GRIDS = [
  [2, 2],
  [2, 3],
  [3, 3],
  [2, 4],
  [3, 4],
  [4, 4],
  [3, 5],
];

describe('stained-glass and reverse-stained-glass', () => {
  it.each(GRIDS)(
    'Snort on %ix%i is lost by the first player only if both sides are even',
    (columns, rows) => {
      const bothEven = columns % 2 === 0 && rows % 2 === 0;
      expect(valueOf({ game: 'stained-glass', board: gridBoard(columns, rows) })).toBe(
        bothEven ? -1 : 1,
      );
    },
  );

  it.each(GRIDS)('Col on %ix%i is lost by the first player', (columns, rows) => {
    expect(valueOf({ game: 'reverse-stained-glass', board: gridBoard(columns, rows) })).toBe(-1);
  });

  it('names the pane that is in the way', () => {
    const board = gridBoard(4, 1);
    expect(() => state({ game: 'stained-glass', board, moves: [1, 2] })).toThrow(
      /pane 1, which has the opponent's color/,
    );
    expect(() => state({ game: 'reverse-stained-glass', board, moves: [1, 4, 2] })).toThrow(
      /pane 1, which has the mover's own/,
    );
    expect(() => state({ game: 'stained-glass', board, diagram: '1 [S]\n2 [D]' })).toThrow(
      /opponent's color/,
    );
  });
});

it('spends spare moves where counting cannot tell: three outlast a ring of five panes', () => {
  const neighbors = [...range(5).map((pane) => [(pane + 1) % 5, (pane + 4) % 5]), [], [], []];
  const { shunned } = state({ game: 'reverse-stained-glass', board: gridBoard(2, 2) }) as Glass;
  const mayColor = (pane: number, player: number) => player === (pane < 5 ? 2 : 1);
  const ring = { neighbors, shunned, toMove: 1, mayColor } as unknown as Glass;
  expect(new GlassSearch(ring, new Budget(Infinity)).settle()).toBe(1);
});

describe('the keys of the glass games', () => {
  it.each([
    [
      'what a move takes',
      '8VARC-2QWE-AFNF',
      'takes panes 3, 4, and 7 from Stripes',
      [
        { yours: '', theirs: '' },
        { yours: '1 2', theirs: '1 2' },
      ],
    ],
    [
      'two ways',
      'KWAF6-8R539-AWN2',
      'makes panes 10 and 14 safe for you',
      [
        { yours: '', theirs: '' },
        { yours: 'A B', theirs: '' },
        { yours: '1 2 A', theirs: '1' },
        { yours: '1 2 B', theirs: '1 2 3' },
      ],
    ],
    [
      'the cheaper pane',
      '39YQ-KVEN-4AHH-JC8J',
      'Taking 14 would leave you fewer',
      [
        { yours: '', theirs: '' },
        { yours: '1', theirs: '1' },
      ],
    ],
    [
      'crowded panes',
      '42N5X-X46XX-CD39R',
      'room for 3 more, such as panes 2, 5, and 13',
      [
        { yours: '', theirs: '' },
        { yours: '1 2', theirs: '1 1 2' },
        { yours: '1 1 2 2', theirs: '1 2' },
      ],
    ],
  ])('say and mark %s', (_idea, code, words, marks) => {
    expect(printedKey(code)).toMatchObject({ words: expect.stringContaining(words), marks });
  });
});

describe.each([stainedGlass, reverseStainedGlass])('the ideas of $id', (game) => {
  it('hold only for a winner, and each of them holds somewhere', () => {
    const seen = new Set<string>();
    for (const seed of range(150)) {
      const play = startOf(setupOf(onLattices(game, '4x3'), {}, `ideas ${seed}`)) as Glass;
      const solver = new Solver(play);
      for (const move of playRandomly(play, seed).toReversed()) {
        const player = rivalOf(play.toMove);
        const held = game.puzzles.endings.filter((ending) => ending.see(play, player));
        for (const { name } of held) seen.add(name);
        expect(held.filter(() => !solver.wins(player))).toEqual([]);
        play.unmake(move);
      }
    }
    expect(seen.size).toBe(game.puzzles.endings.length);
  });
});

describe.each([stainedGlass, reverseStainedGlass])('the search of $id', (game) => {
  it('agrees with a plain search, on windows that fit a word and on larger ones', () => {
    expectPlainSearchAgrees(onLattices(game, '4x3'), {}, 30, 2000);
    expectPlainSearchAgrees(onLattices(game, '7x6'), {}, 4, 2000);
  });

  it.each([
    ['5x3', 0, 25],
    ['9x8', 13, 12],
  ] as const)(
    'values every move on %s as a search without its table of leads does',
    (size, open, games) => {
      for (const seed of range(games)) {
        const setup = setupOf(onLattices(game, size), {}, `leads ${seed}`);
        const [quick, plain] = [
          startOf(setup),
          game.start({ panes: 0 }, setup.board as RegionBoard),
        ];
        const solver = new Solver(quick);
        const random = new Random(seed);
        // On a large window one solver sees many endings, so the panes that it follows keep changing.
        for (const _ of range(open > 0 ? 4 : 1)) {
          const moves = [];
          while (
            open > 0 &&
            plain.owners.filter(
              (_owner, pane) => plain.mayColor(pane, 1) || plain.mayColor(pane, 2),
            ).length > open &&
            !plain.isOver()
          ) {
            moves.push(random.pick(legalMoves(plain)));
            for (const each of [quick, plain]) each.make(moves[moves.length - 1]);
          }
          const reference = new Solver(plain);
          expect(legalMoves(quick).map((move) => solver.winsWith(move))).toEqual(
            legalMoves(plain).map((move) => reference.winsWith(move)),
          );
          for (const move of moves.toReversed())
            for (const each of [quick, plain]) each.unmake(move);
        }
      }
    },
  );

  it('is right for any open panes, in one search whose table grows and whose numbers change', () => {
    const start = startOf(setupOf(onLattices(game, '9x8'), {}, 'open panes')) as Glass;
    const { neighbors, shunned } = start;
    const random = new Random(1);
    let open: number[][] = [];
    const mayColor = (pane: number, player: number) => open[player - 1].includes(pane);
    const search = new GlassSearch(
      { neighbors, shunned, toMove: 1, mayColor } as Glass,
      new Budget(Infinity),
    );
    for (const _ of range(30)) {
      const near = [random.integer(0, neighbors.length - 1)];
      while (near.length < 13) {
        const next = random.pick(neighbors[random.pick(near)]);
        if (!near.includes(next)) near.push(next);
      }
      const setOf = (panes: readonly number[]) =>
        sum(near.map((pane, bit) => (panes.includes(pane) ? 1 << bit : 0)));
      const around = near.map((pane) => setOf(neighbors[pane]));
      const key = (mine: number, theirs: number) => (mine << near.length) | theirs;
      const wins = memoize((sets: number): boolean => {
        const [mine, theirs] = [sets >> near.length, sets % 2 ** near.length];
        return around.some((touched, bit) => {
          const [myLoss, theirLoss] = shunned === 'rival' ? [0, touched] : [touched, 0];
          const rest = ~(1 << bit);
          return mine & ~rest && !wins(key(theirs & rest & ~theirLoss, mine & rest & ~myLoss));
        });
      });
      const wrong = range(500).filter(() => {
        open = range(2).map(() => random.shuffled(near).slice(0, random.integer(7, near.length)));
        return (search.settle() === 1) !== wins(key(setOf(open[0]), setOf(open[1])));
      });
      expect(wrong).toEqual([]);
    }
  });

  it('skips only panes that are no better than the one tried', () => {
    let skipped = 0;
    for (const seed of range(12)) {
      const { neighbors } = setupOf(onLattices(game, '3x2'), {}, `${seed}`).board as RegionBoard;
      const panes = new Subgraph(
        neighbors,
        () => true,
        () => {},
      );
      panes.cover();
      const tactics = new (game === stainedGlass ? ClaimingTactics : SpacingTactics)(panes);
      const members = (set: number) => range(6).filter((pane) => (set >> pane) & 1);
      // The rival may have spare moves, and so may the mover.
      const wins = memoize((key: string): boolean => {
        const [mine, theirs, lead] = key.split(' ').map(Number);
        return (
          members(mine).some((pane) => winsWith(pane, mine, theirs, lead)) ||
          (lead > 0 && !wins(`${theirs} ${mine} ${1 - lead}`))
        );
      });
      const winsWith = (pane: number, mine: number, theirs: number, lead: number) =>
        !wins(`${tactics.theirsAfter(theirs, pane)} ${tactics.mineAfter(mine, pane)} ${0 - lead}`);
      const random = new Random(seed);
      for (const _ of range(150)) {
        const [mine, theirs] = [random.integer(0, 63), random.integer(0, 63)];
        for (const pane of members(mine)) {
          const others = members(tactics.outdoneBy(pane, mine, theirs));
          const better = [-2, -1, 0, 1, 2].flatMap((lead) =>
            winsWith(pane, mine, theirs, lead)
              ? []
              : others.filter((other) => winsWith(other, mine, theirs, lead)),
          );
          expect(better).toEqual([]);
          skipped += others.length;
        }
      }
    }
    expect(skipped).toBeGreaterThan(500);
  });

  it('values every opening on a window of the usual size', () => {
    const { moves } = analyze(startOf(setupOf(game, {}, 'whole window')), { maxNodes: 100_000 });
    expect(moves.filter(({ value }) => value !== undefined)).toHaveLength(24);
  });
});
