import { describe, expect, it } from 'vitest';
import { Grid } from '../../src/boards/grid.ts';
import { readCellPair } from '../../src/games/kit/notation.ts';
import { dotsPassed, Segments } from '../../src/games/kit/segments.ts';

describe('segments between dots', () => {
  const grid = new Grid(5, 4);
  const segments = Segments.on(grid);
  const named = (name: string) => segments.between(...readCellPair(grid, name));

  it.each([
    ['a1-b2', 'b1-a2', true],
    ['a1-e4', 'd1-c4', true],
    ['a1-b2', 'b2-c1', false],
    ['a2-c2', 'b2-b4', false],
    ['a1-b2', 'd1-a4', false],
    ['a1-c1', 'b1-d1', false],
  ])('%s crosses %s: %s', (one, other, crosses) => {
    expect(segments.cross(named(one), named(other))).toBe(crosses);
    expect(segments.cross(named(other), named(one))).toBe(crosses);
  });

  it.each([
    ['a1-e4', []],
    ['e1-a3', ['c2']],
    ['d4-a1', ['c3', 'b2']],
    ['b1-b4', ['b2', 'b3']],
  ])('%s passes through %j', (name, dots) => {
    expect(dotsPassed(grid, ...readCellPair(grid, name)).map((dot) => grid.name(dot))).toEqual(
      dots,
    );
  });
});
