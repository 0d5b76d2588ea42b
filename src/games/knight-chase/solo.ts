import { Grid, type Size } from '../../boards/grid.ts';
import { squareSpaces } from '../kit/solo-spaces.ts';
import type { SoloPlay, SoloStage } from '../solo.ts';
import { jumpsOf } from './jumps.ts';

const SIZES: Record<SoloStage, readonly Size[]> = {
  sample: ['3x3'],
  easy: ['4x3', '4x4'],
  medium: ['5x4'],
  hard: ['5x5'],
};

export const solo: SoloPlay<{ size: Size }> = {
  rule: 'path',
  age: 7,
  size: (stage, random) => ({ options: { size: random.pick(SIZES[stage]) } }),
  spaces({ size }) {
    const grid = Grid.of(size);
    return {
      ...squareSpaces(grid, jumpsOf(grid)),
      bend(from, to) {
        const [start, end] = [grid.point(from), grid.point(to)];
        return Math.abs(end[0] - start[0]) === 2 ? [end[0], start[1]] : [start[0], end[1]];
      },
    };
  },
};
