import { Pyramid } from '../../boards/pyramid.ts';
import type { SoloPlay, SoloStage } from '../solo.ts';

/** Two players cannot share the circles of three or four rows, so these are not options. */
const ROWS: Record<SoloStage, number> = { sample: 2, easy: 3, medium: 4, hard: 5 };

export const solo: SoloPlay<{ levels: number }> = {
  rule: 'sums',
  age: 5,
  size: (stage, _random, { levels }) => ({ rows: levels ?? ROWS[stage] }),
  spaces(_options, _board, rows) {
    const pyramid = new Pyramid(rows);
    const { circles } = pyramid;
    return {
      picture: pyramid.picture(),
      names: circles.map((circle) => pyramid.name(circle)),
      centers: circles.map((circle) => pyramid.point(circle)),
      neighbors: pyramid.rows.flatMap((inRow, row) =>
        inRow.map((_, place) => pyramid.rows.at(row + 1)?.slice(place, place + 2) ?? []),
      ),
      symmetries: [circles, pyramid.rows.flatMap((inRow) => inRow.toReversed())],
    };
  },
};
