import type { RegionBoard } from '../../boards/regions/region-board.ts';
import { regionSpaces } from '../kit/solo-spaces.ts';
import type { SoloPlay, SoloStage } from '../solo.ts';

const GRAPES: Record<SoloStage, readonly [number, number]> = {
  sample: [6, 6],
  easy: [9, 10],
  medium: [15, 18],
  hard: [20, 23],
};

export const solo: SoloPlay<{ grapes: number }, RegionBoard> = {
  rule: 'path',
  age: 4,
  size: (stage, random) => ({ options: { grapes: random.integer(...GRAPES[stage]) } }),
  spaces: (_options, board) => regionSpaces(board),
};
