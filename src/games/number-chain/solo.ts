import { Grid, type Size } from '../../boards/grid.ts';
import { squareSpaces } from '../kit/solo-spaces.ts';
import type { SoloPlay, SoloStage } from '../solo.ts';

const SIZES: Record<SoloStage, Size> = { sample: '3x2', easy: '3x3', medium: '4x4', hard: '5x5' };

export const solo: SoloPlay<{ size: Size }> = {
  rule: 'path',
  age: 4,
  size: (stage) => ({ options: { size: SIZES[stage] } }),
  spaces({ size }) {
    const grid = Grid.of(size);
    return squareSpaces(
      grid,
      grid.cells.map((cell) => grid.around(cell)),
    );
  },
};
