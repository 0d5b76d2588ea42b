import { range } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { MARK } from '../../boards/ink.ts';
import { sampleOf } from '../../puzzles/solo/sample.ts';
import { boxPolygon, grow } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { arrow, polygon } from '../../scene/shapes.ts';
import { scaleShapes } from '../../scene/transform.ts';
import { decoration, row, space, type Block } from '../layout/block.ts';
import type { PageContext } from '../layout/page-context.ts';
import type { Drawing } from '../puzzle/kind-pages.ts';
import { puzzleDrawing, type SoloPuzzle } from './drawings.ts';
import { pattern } from './patterns.ts';
import { soloPicture } from './pictures.ts';

// What tells a child who cannot read what to do.

const SAMPLE_HEIGHT = 27;
const LARGEST_SAMPLE_SCALE = 8;
/** The least scale, in sizes of the smallest type, at which a number fits its space. */
const LEAST_SCALE = 2;
const ARROW_LENGTH = 6;

/** A heading with a picture would leave too little of a page lower than this many samples. */
const SAMPLES_TO_A_PAGE = 5.5;

const SWATCH = { x: 0, y: 0, width: 1.3, height: 0.85 };
const SWATCH_SCALE = 7;
const SWATCH_IN_PICTURE = 0.6;

/** A tiny puzzle, an arrow, and the same puzzle solved. */
export function samplePair(
  context: PageContext,
  [puzzle]: readonly SoloPuzzle[],
): Block | undefined {
  const sample = sampleOf(puzzle.position.game);
  if (!sample) return undefined;
  const { height } = sample.spaces.picture.box;
  const least = sample.detail.rule === 'coloring' ? 0 : LEAST_SCALE * context.style.smallestType;
  const scale = Math.max(least, Math.min(SAMPLE_HEIGHT / height, LARGEST_SAMPLE_SCALE));
  if (SAMPLES_TO_A_PAGE * scale * height > context.height) return undefined;
  const [before, after] = (['puzzle', 'sample'] as const).map((showing) =>
    context.figure(
      { ...soloPicture(sample, showing), spaces: [] },
      scale,
      puzzle.translator.say(phrase(`solo-alt-example-${showing}`)),
    ),
  );
  const pointer = arrow([0, 1.5], [ARROW_LENGTH, 1.5], MARK, 2.6);
  return row([before, decoration(ARROW_LENGTH, 3, pointer), after], 1.5);
}

/** The patterns that a coloring uses. Other puzzles need nothing under them. */
export function legend(context: PageContext, { detail, translator }: SoloPuzzle): Block {
  const swatches = range(detail?.colors ?? 0).map((index) => {
    const shapes = swatch(index + 1);
    const alt = translator.say(phrase('solo-pattern', { color: index + 1 }));
    return context.figure({ box: grow(SWATCH, 0.04), shapes, spaces: [] }, SWATCH_SCALE, alt);
  });
  return swatches.length > 0 ? row(swatches, 2) : space(0, 0);
}

/** The puzzle with its legend in one picture, for where it has no card. */
export function drawingWithLegend(puzzle: SoloPuzzle): Drawing {
  const { picture, alt } = puzzleDrawing(puzzle);
  const { box } = picture;
  const colors = puzzle.detail?.colors ?? 0;
  if (colors === 0) return { picture, alt };
  const step = 1.25 * SWATCH_IN_PICTURE * SWATCH.width;
  const left = box.x + (box.width - (colors - 0.2) * step) / 2;
  const top = box.y + box.height + 0.2;
  const swatches = range(colors).flatMap((index) =>
    scaleShapes(swatch(index + 1), SWATCH_IN_PICTURE, [left + index * step, top]),
  );
  const height = box.height + 0.3 + SWATCH_IN_PICTURE * SWATCH.height;
  return {
    picture: { ...picture, box: { ...box, height }, shapes: [...picture.shapes, ...swatches] },
    alt,
  };
}

function swatch(color: number): Shape[] {
  const outline = boxPolygon(SWATCH);
  return [...pattern(color, outline), polygon(outline, { stroke: MARK })];
}
