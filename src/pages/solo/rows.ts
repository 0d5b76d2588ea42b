import { chunks, range, sum } from '../../base/lists.ts';
import { sideBySide, type Strip } from '../layout/flow.ts';
import type { PageContext } from '../layout/page-context.ts';
import { LEAST_ROOM, MOST_EMPTY } from '../layout/style.ts';
import { BETWEEN_CARDS } from '../puzzle/card-rows.ts';
import type { CardOptions } from '../puzzle/card-words.ts';
import { PuzzleCard } from '../puzzle/puzzle-card.ts';
import { legend } from './aids.ts';
import { puzzleDrawing, type SoloPuzzle } from './drawings.ts';

const NARROWEST_CARD = 54;

/** As shares of what is comfortable: the room that the youngest get, and the least that is worth a fuller page. */
const ROOM_FOR_EASY = 1.25;
const SNUG = 0.88;

interface Sized {
  readonly card: PuzzleCard;
  readonly boxHeight: number;
  /** The scale that it gets where the page allows. */
  readonly roomy: number;
}

/** Rows of three cards or two. Every space is written in, so boards are kept larger than the least. */
export function soloRows(
  context: PageContext,
  puzzles: readonly SoloPuzzle[],
  height: number,
  options: CardOptions,
): Strip[] {
  const { zoom, labeled, room } = context.style;
  const face = { drawing: puzzleDrawing, foot: legend };
  const cards = puzzles.map((puzzle): Sized => ({
    card: new PuzzleCard(context, puzzle, face, options),
    boxHeight: puzzleDrawing(puzzle).picture.box.height,
    roomy: room.comfortable * (puzzle.level === 'easy' ? ROOM_FOR_EASY : 1),
  }));
  if (cards.some(({ card }) => card.widthAt(LEAST_ROOM) > context.width))
    throw context.tooLarge(`a puzzle of ${puzzles[0].entryId}`);

  const tallest = height - BETWEEN_CARDS;
  const half = height / 2 - BETWEEN_CARDS - 1e-6;
  const widthOf = (columns: number): number =>
    (context.width + BETWEEN_CARDS) / columns - BETWEEN_CARDS;
  const fit = (some: readonly Sized[], columns: number, scale: number): boolean =>
    widthOf(columns) >= NARROWEST_CARD * zoom &&
    some.every(({ card }) => card.widthAt(scale) <= widthOf(columns));
  const grown = (strip: Strip, { boxHeight, roomy }: Sized): Strip => {
    const wanted = strip.least + (roomy - labeled.puzzle) * boxHeight;
    // Room to write gives way where it would leave a page with one row.
    const most = Math.min(strip.most, strip.least <= half ? half : tallest - 1e-6);
    return { ...strip, least: Math.max(strip.least, Math.min(wanted, most)) };
  };
  const alone = (one: Sized): Strip => grown(one.card.alone(context.width, tallest), one);
  const abreast = (inRow: readonly Sized[]): Strip[] => {
    if (inRow.length === 1 || !fit(inRow, inRow.length, labeled.puzzle)) return inRow.map(alone);
    const width = widthOf(inRow.length);
    const strips = inRow.map((one) => grown(one.card.upright(width, tallest), one));
    const strip = sideBySide(strips, BETWEEN_CARDS);
    // A row that leaves no room for another must be able to fill its page.
    return [
      strip.least > half
        ? { ...strip, most: Math.max(strip.most, (1 - MOST_EMPTY) * height) }
        : strip,
    ];
  };

  const snug = SNUG * room.comfortable;
  const inPairs = chunks(
    cards.map((one) => ({ ...one, roomy: snug })),
    2,
  ).flatMap(abreast);
  // One page is better filled by pairs.
  if (sum(inPairs.map(({ least }) => least + BETWEEN_CARDS)) <= height) return inPairs;

  // The small boards come first. They go in threes, as long as that leaves no card by itself.
  const choices = range(cards.length / 3 + 1)
    .map((rows) => 3 * rows)
    .filter((count) => fit(cards.slice(0, count), 3, snug));
  const inThrees =
    choices.findLast((count) => (cards.length - count) % 2 === 0) ?? choices.at(-1) ?? 0;
  return [...chunks(cards.slice(0, inThrees), 3), ...chunks(cards.slice(inThrees), 2)].flatMap(
    abreast,
  );
}
