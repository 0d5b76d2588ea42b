import { expect, it } from 'vitest';
import * as library from '../src/index.ts';

it('exports only what it means to keep', () => {
  expect(Object.keys(library).toSorted()).toEqual([
    'UserError',
    'listGames',
    'makePuzzles',
    'show',
    'solve',
  ]);
});

it('makes a puzzle whose answer its solver confirms', async () => {
  const [puzzle] = await library.makePuzzles('Nim', { seed: 'library', set: ['last=wins'] });
  const [solved] = library.solve(JSON.stringify(puzzle.position), { bestOnly: true });
  expect(solved.moves).toEqual([{ move: puzzle.answer, outcome: 'win', margin: null }]);
  expect(library.listGames()).toContainEqual({ id: 'nim', title: 'Nim' });
});

it('throws its own error for a mistake', async () => {
  await expect(library.makePuzzles('nim', { seed: 'library', count: 0 })).rejects.toThrow(
    library.UserError,
  );
});
