import { dotsPicture } from '../../boards/grid-pictures.ts';
import type { Size } from '../../boards/grid.ts';
import { add } from '../../scene/geometry.ts';
import { symmetriesOf } from '../kit/symmetric-key.ts';
import type { SoloPlay, SoloStage } from '../solo.ts';
import { linesOf, OUTSIDE } from './lines.ts';

const SIZES: Record<SoloStage, readonly Size[]> = {
  sample: ['3x2'],
  easy: ['4x3', '4x4'],
  medium: ['5x4'],
  hard: ['5x5', '6x5'],
};

export const solo: SoloPlay<{ boxes: Size }> = {
  rule: 'loop',
  age: 7,
  size: (stage, random) => ({ options: { boxes: random.pick(SIZES[stage]) } }),
  spaces(options) {
    const lines = linesOf(options.boxes);
    const { boxes, dots, ends, sidesOf } = lines;
    return {
      picture: dotsPicture(dots, false),
      names: boxes.names(boxes.cells),
      centers: boxes.cells.map((box) => add(boxes.point(box), [0.5, 0.5])),
      neighbors: sidesOf.map((sides, box) =>
        sides.map((line) => lines.across(line, box)).filter((other) => other !== OUTSIDE),
      ),
      symmetries: symmetriesOf(boxes),
      lines: {
        names: ends.map((both) => dots.names(both).join('-')),
        dots: dots.cells.map((dot) => dots.point(dot)),
        ends,
        sidesOf,
      },
    };
  },
};
