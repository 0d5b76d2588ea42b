import { expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { Subgraph } from '../../src/games/kit/subgraph.ts';

it('renumbers a large graph only when the nodes in play no longer fit', () => {
  const path = range(50).map((node) => [node - 1, node + 1].filter((n) => n >= 0 && n < 50));
  let firstInPlay = 0;
  let redraws = 0;
  const nodes = new Subgraph(
    path,
    (node) => node >= firstInPlay,
    () => redraws++,
  );
  const coverFrom = (first: number) => {
    firstInPlay = first;
    return [nodes.cover(), redraws];
  };
  expect([17, 30, 40, 18].map(coverFrom)).toEqual([
    [false, 0],
    [true, 1],
    [true, 1],
    [true, 2],
  ]);
  const open = nodes.setOf((node) => node !== 25);
  expect(nodes.reach(nodes.setAmong([49]), open)).toBe(nodes.setOf((node) => node > 25));
});
