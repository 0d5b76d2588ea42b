import { describe, expect, it } from 'vitest';
import { COMPASS, Grid } from '../../src/boards/grid.ts';
import { analyze } from '../../src/engine/analysis.ts';
import { after, legalMoves } from '../../src/engine/play.ts';
import { startOf, stateOf } from '../../src/games/position.ts';
import { reverseStainedGlass, stainedGlass } from '../../src/games/stained-glass/index.ts';
import { samplePuzzles, setupOf, state, valueOf } from '../support/games.ts';
import { onLattices } from '../support/lattices.ts';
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

  it.each([stainedGlass, reverseStainedGlass])('$id keys list panes truly', (game) => {
    for (const { key } of samplePuzzles(game)) {
      const play = stateOf(key.position);
      play.make(key.winners[0]);
      const open = () => legalMoves(play).map((pane) => pane + 1);
      const { lost = [], claimed = [], reserved = claimed } = key.reasons ?? {};
      const barred = game === stainedGlass ? open() : after(play, key.line.slice(1, 2), open);
      expect(barred.filter((pane) => [lost].flat().includes(pane))).toEqual([]);
      // No first move of the rival's takes away a pane that the key calls saved.
      for (const reply of legalMoves(play))
        expect(after(play, [reply], open)).toEqual(expect.arrayContaining([reserved].flat()));
    }
  });
});

describe.each([stainedGlass, reverseStainedGlass])('the search of $id', (game) => {
  it('agrees with a plain search, on windows that fit a word and on larger ones', () => {
    expectPlainSearchAgrees(onLattices(game, '4x3'), {}, 30, 2000);
    expectPlainSearchAgrees(onLattices(game, '7x2'), {}, 30, 2000);
    expectPlainSearchAgrees(onLattices(game, '7x6'), {}, 4, 2000);
  });

  it('values every opening on a window of the usual size', () => {
    const { moves } = analyze(startOf(setupOf(game, {}, 'whole window')), { maxNodes: 100_000 });
    expect(moves.filter(({ value }) => value !== undefined)).toHaveLength(24);
  });
});
