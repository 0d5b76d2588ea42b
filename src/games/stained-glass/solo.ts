import type { RegionBoard } from '../../boards/regions/region-board.ts';
import { regionSpaces } from '../kit/solo-spaces.ts';
import type { SoloPlay, SoloStage } from '../solo.ts';

const PANES: Record<SoloStage, readonly [number, number]> = {
  sample: [6, 6],
  easy: [8, 10],
  medium: [14, 16],
  hard: [17, 19],
};

export const solo: SoloPlay<{ panes: number }, RegionBoard> = {
  rule: 'coloring',
  age: 4,
  size: (stage, random) => ({ options: { panes: random.integer(...PANES[stage]) } }),
  spaces: (_options, board) => regionSpaces(board),
};
