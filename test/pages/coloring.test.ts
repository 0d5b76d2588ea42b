import { expect, it } from 'vitest';
import { range } from '../../src/base/lists.ts';
import { coloringPicture } from '../../src/pages/coloring/scenes.ts';
import { MARGIN } from '../../src/pages/layout/style.ts';
import { bounds } from '../../src/scene/geometry.ts';
import { flatten } from '../../src/scene/shapes.ts';
import { contextFor, faultsOf, figuresOf } from '../support/measure.ts';

function pageWith(paper: string, shape: number, seed: string, index: number) {
  const context = contextFor(paper);
  const height = shape * context.width;
  const nodes = coloringPicture(context, height, seed, index).at([MARGIN, MARGIN]);
  const page = { width: context.paper.width, height: height + 2 * MARGIN, nodes };
  return { page, figure: figuresOf(page)[0], width: context.width, height };
}

it.each([0.25, 0.4, 0.55, 0.7, 1, 1.4])(
  'keeps each scene printable and in its frame at shape %d',
  (shape) => {
    for (const paper of ['letter', 'a5']) {
      for (const index of range(6)) {
        const { page, figure, width, height } = pageWith(paper, shape, `${paper} ${shape}`, index);
        const ink = bounds(
          figure.children.flatMap((each) => (each.kind === 'path' ? flatten(each.steps) : [])),
        );
        const frame = {
          x: expect.closeTo(MARGIN),
          y: expect.closeTo(MARGIN),
          width: expect.closeTo(width),
          height: expect.closeTo(height),
        };
        expect(figure.box).toEqual(frame);
        expect({ alt: figure.alt, ink }).toEqual({ alt: figure.alt, ink: frame });
        expect(faultsOf(page)).toEqual([]);
      }
    }
  },
);

const figureAt = (seed: string, index: number) => pageWith('a4', 1, seed, index).figure;

it('shows six scenes before the first comes again, with other details', () => {
  const figures = range(7).map((index) => figureAt('trip', index));
  expect(new Set(figures.slice(0, 6).map(({ alt }) => alt)).size).toBe(6);
  expect(figures[6].alt).toBe(figures[0].alt);
  expect(figures[6].children).not.toEqual(figures[0].children);
});

it('lets the seed choose the scene', () => {
  expect(figureAt('trip', 0)).toEqual(figureAt('trip', 0));
  expect(new Set(range(8).map((seed) => figureAt(`${seed}`, 0).alt)).size).toBeGreaterThan(2);
});
