import { adjacent, chunks, clamp } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { scaleToFit } from '../../scene/picture.ts';
import {
  deferred,
  inBox,
  row,
  ruled,
  stack,
  tagged,
  wrapped,
  type Block,
} from '../layout/block.ts';
import { fixed, sideBySide, type Strip } from '../layout/flow.ts';
import type { PageContext } from '../layout/page-context.ts';
import { drawnFrames, hasDashedMoves, type DrawnFrame } from './key-frames.ts';
import {
  anchorOf,
  pageLinks,
  type CrossReferences,
  type NumberedPuzzle,
} from './numbered-puzzle.ts';

export const BETWEEN_KEYS = 2.5;
const BETWEEN_PARTS = 1.8;
const BETWEEN_COLUMNS = 6;
const GUTTER = 4.5;
const NARROWEST_CAPTION = 40;
const LARGEST_SCALE = 11;

/** A small board is drawn larger than its labels need, up to this height. */
const ROOMY_PICTURE = 43;

/** The share by which pictures may grow where the page has room. */
const GROWTH = 1.25;
const SLACK = 6;

interface Room {
  readonly width: number;
  /** What a page leaves for a key. */
  readonly tallest: number;
}

/** A strip for each key, or for two that have one picture each and fit side by side. */
export function keyStrips(
  context: PageContext,
  puzzles: readonly NumberedPuzzle[],
  tallest: number,
  crossReferences?: CrossReferences,
): Strip[] {
  const half = (context.width - BETWEEN_COLUMNS) / 2;
  const stripOf = (puzzle: NumberedPuzzle, width = context.width): Strip =>
    keyStrip(context, puzzle, { width, tallest }, crossReferences);
  const isSmall = (puzzle: NumberedPuzzle): boolean =>
    puzzle.frames.length === 1 && hasRoomBeside(context, drawnFrames(puzzle)[0], half);
  return adjacent(puzzles, isSmall)
    .flatMap((run) => chunks(run, isSmall(run[0]) ? 2 : 1))
    .map((keys) =>
      keys.length === 1
        ? stripOf(keys[0])
        : {
            ...sideBySide(
              keys.map((each) => stripOf(each, half)),
              BETWEEN_COLUMNS,
            ),
            split: () => keys.map((each) => stripOf(each)),
          },
    );
}

const hasRoomBeside = ({ style }: PageContext, { picture }: DrawnFrame, width: number): boolean =>
  picture.box.width * style.labeled.key + GUTTER + NARROWEST_CAPTION * style.zoom <= width;

/** One answer: its frames and paragraphs, between a heading and a rule. */
function keyStrip(
  context: PageContext,
  puzzle: NumberedPuzzle,
  { width, tallest }: Room,
  crossReferences?: CrossReferences,
): Strip {
  const { type } = context;
  const heading = context.perPuzzle(() => headingOf(context, puzzle, width, crossReferences));
  const paragraphs = puzzle.explanation.map((sentences) =>
    context.perPuzzle(() =>
      type.text(puzzle.translator.paragraph(sentences), { size: 'key', width }),
    ),
  );
  const rule = ruled(width, 2, { width: 0.75, dash: 'dotted' });
  const partsAt = (growth: number): Block[] => {
    const [first, ...rows] = frameRows(
      context,
      puzzle,
      { width, tallest: tallest - heading.height },
      growth,
    );
    return [stack([heading, first], BETWEEN_PARTS), ...rows, ...paragraphs];
  };
  const sizes = [GROWTH, (1 + GROWTH) / 2, 1].map((growth) =>
    tagged('section', stack(partsAt(growth), BETWEEN_PARTS)),
  );
  const least = sizes[sizes.length - 1];
  return {
    least: least.height + rule.height,
    most: Math.max(...sizes.map(({ height }) => height)) + rule.height + SLACK,
    anchors: [anchorOf('answer', puzzle)],
    build(outerHeight) {
      const height = outerHeight - rule.height;
      const largest = sizes.find((each) => each.height <= height) ?? least;
      return stack([inBox(largest, width, height), rule]);
    },
    split: () =>
      partsAt(1).map((part, index, { length }) =>
        fixed(index < length - 1 ? part : stack([part, rule]), [
          ...(index === 0 ? [anchorOf('answer', puzzle)] : []),
          ...(index === length - 1 ? [anchorOf('answer-end', puzzle)] : []),
        ]),
      ),
  };
}

function headingOf(
  context: PageContext,
  puzzle: NumberedPuzzle,
  width: number,
  crossReferences?: CrossReferences,
): Block {
  const { type } = context;
  const { translator, number, headline: answer, title, code } = puzzle;
  const headline = [
    phrase('key-heading', { number, answer }),
    ...(title ? [phrase('key-title', { title })] : []),
  ];
  const source = translator.rich(code ? phrase('key-game-and-code', { code }) : phrase('key-game'));
  const legend = hasDashedMoves(puzzle)
    ? [type.text(translator.rich(phrase('dashed-moves')), { size: 'small' })]
    : [];
  const oneLine = type.text(source, { size: 'small' });
  const small = oneLine.width <= width ? oneLine : type.text(source, { size: 'small', width });
  return stack([
    type.heading(translator.paragraph(headline), width),
    wrapped(
      [small, ...legend, ...pageLinks(context, puzzle, ['puzzle'], crossReferences)],
      width,
      3,
    ),
  ]);
}

/** As many frames abreast as stay legible. A caption stands beside its picture where there is room. */
function frameRows(
  context: PageContext,
  puzzle: NumberedPuzzle,
  { width: whole, tallest }: Room,
  growth: number,
): Block[] {
  const { zoom, labeled } = context.style;
  const frames = drawnFrames(puzzle);
  const [{ picture }] = frames;
  const narrowest = NARROWEST_CAPTION * zoom;
  const needed = Math.max(narrowest, picture.box.width * labeled.key);
  const most = Math.max(1, Math.floor((whole + GUTTER) / (needed + GUTTER)));
  const across = Math.ceil(frames.length / Math.ceil(frames.length / most));
  const width = (whole + GUTTER) / across - GUTTER;

  const beside = width - GUTTER - narrowest;
  const isBeside = hasRoomBeside(context, frames[0], width);
  const roomy = clamp(
    (ROOMY_PICTURE * zoom) / picture.box.height,
    labeled.key,
    LARGEST_SCALE * zoom,
  );
  const scale = Math.min(
    growth * roomy,
    scaleToFit(picture, isBeside ? beside : width, (isBeside ? 0.95 : 0.6) * tallest),
  );
  const [wide, high] = [picture.box.width * scale, picture.box.height * scale];
  const cell = ({ caption }: DrawnFrame, index: number): Block => {
    // Drawn afresh with its page, so that a long book does not hold every picture.
    const drawing = deferred(wide, high, () => {
      const frame = drawnFrames(puzzle)[index];
      return context.figure(frame.picture, scale, frame.alt);
    });
    const room = isBeside ? width - GUTTER - wide : width;
    const words = context.perPuzzle(() => context.type.text(caption, { size: 'key', width: room }));
    return isBeside ? row([drawing, words], GUTTER) : stack([drawing, words], 1);
  };
  return chunks(frames.map(cell), across).map((cells) => row(cells, GUTTER, 0));
}
