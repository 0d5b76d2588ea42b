import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { chooseGames } from '../../src/catalogue/choices.ts';
import { sheetDocument } from '../../src/pages/documents.ts';
import { foldingOrder } from '../../src/pages/layout/booklet.ts';
import { findPadding } from '../../src/pages/pack/padding.ts';
import { catalogue } from '../support/games.ts';
import { contextFor, faultsOf, figuresOf } from '../support/measure.ts';

describe('a booklet', () => {
  const booklet = (flip: 'short' | 'long', paper = 'letter', games = ['sim', 'nim', 'bridges']) =>
    sheetDocument(contextFor(paper).with({ flip }), chooseGames(catalogue, games), 2);

  it.each(['letter', 'a4'])(
    'has every game at full size on %s, and boards on its spare pages',
    (paper) => {
      const { pages } = booklet('short', paper, ['all']);
      expect(pages.flatMap(faultsOf)).toEqual([]);
      const spare = figuresOf(booklet('short', paper).pages[0]).filter(({ box }) => box.x < 100);
      expect(spare.some(({ spaces }) => spaces.length > 0)).toBe(true);
    },
  );

  it('is refused on paper too small to fold', () => {
    expect(() => booklet('short', 'a5')).toThrow('a4 folds to a5');
  });
});

it('keeps each answer off its puzzle’s sheet and spread, with few spare pages', () => {
  const books = fc.record({
    front: fc.integer({ min: 0, max: 9 }),
    count: fc.integer({ min: 1, max: 60 }),
    puzzlesPerPage: fc.integer({ min: 1, max: 4 }),
    answersPerPage: fc.integer({ min: 1, max: 4 }),
    binding: fc.constantFrom('loose', 'book', 'booklet'),
  });
  const staysApart = fc.property(
    books,
    ({ front, count, puzzlesPerPage, answersPerPage, binding }) => {
      const firstAnswer = front + Math.ceil(count / puzzlesPerPage);
      const apart = range(count).map(
        (n) =>
          [
            front + Math.floor(n / puzzlesPerPage),
            firstAnswer + Math.floor(n / answersPerPage),
          ] as const,
      );
      const pages = apart[count - 1][1] + 1;
      const { before, inside, atEnd } = findPadding({
        count: pages,
        least: 1,
        binding,
        apart,
        openings: [],
      });
      const total = pages + inside + atEnd;
      const sheets =
        binding === 'booklet'
          ? range(total / 4).map((sheet) =>
              foldingOrder(total)
                .slice(2 * sheet, 2 * sheet + 2)
                .flat(),
            )
          : range(total).map((leaf) => [2 * leaf + 1, 2 * leaf + 2]);
      const together = [...sheets, ...range(total).map((spread) => [2 * spread, 2 * spread + 1])];
      for (const pair of apart) {
        const numbers = pair.map((index) => 1 + index + (index >= before ? inside : 0));
        expect(together.filter((some) => numbers.every((number) => some.includes(number)))).toEqual(
          [],
        );
      }
      expect(inside + atEnd).toBeLessThanOrEqual(7);
    },
  );
  fc.assert(staysApart, { seed: 1, numRuns: 60 });
});
