import { adjacent, chunks, sum } from '../../base/lists.ts';
import { phrase, type Phrase, type RichText } from '../../base/phrase.ts';
import { legalMoves } from '../../engine/play.ts';
import { moveName, startOf } from '../../games/position.ts';
import { sideBySide, type Passage, type Strip } from '../layout/flow.ts';
import type { PageContext } from '../layout/page-context.ts';
import { LEAST_ROOM } from '../layout/style.ts';
import type { CardOptions } from './card-words.ts';
import type { NumberedPuzzle } from './numbered-puzzle.ts';
import { PuzzleCard } from './puzzle-card.ts';

export const BETWEEN_CARDS = 3.5;
const NARROWEST_CARD = 54;

/** Each game's puzzles in cards, under a reminder of its rules. */
export function puzzleRuns(
  context: PageContext,
  puzzles: readonly NumberedPuzzle[],
  { followsRules = false, ...options }: CardOptions & { followsRules?: boolean } = {},
): Passage[] {
  const groups = adjacent(puzzles, ({ entryId, translator, owner }) =>
    JSON.stringify([entryId, owner, translator.say(phrase('reminder'))]),
  );
  return groups.map((group) => {
    const [{ translator, owner }] = group;
    const title = translator.say(
      owner ? phrase('game-puzzles-for', { owner: owner.name }) : phrase('game-puzzles'),
    );
    const heading = context.header(title, { below: taskOf(group), size: 'subtitle' });
    const short = context.header(title, { size: 'subtitle' });
    const strips = cardStrips(context, group, context.height - heading.height, options);
    const isTight = strips.some(
      ({ least }) => heading.height + BETWEEN_CARDS + least > context.height,
    );
    // Just after the rules, a reminder of them is not worth a page of its own.
    const isCrowdedOut = heading.height + BETWEEN_CARDS + strips[0].least > context.height;
    const task = translator.rich(taskAlone(group));
    return {
      heading:
        followsRules && isCrowdedOut
          ? context.header(title, { below: task, size: 'subtitle' })
          : heading,
      laterHeading: isTight ? short : heading,
      bookmark: title,
      strips,
      gap: BETWEEN_CARDS,
    };
  });
}

/** The rules in brief, and what to find. */
export function taskOf(puzzles: readonly NumberedPuzzle[]): RichText {
  return puzzles[0].translator.paragraph([phrase('reminder'), taskAlone(puzzles)]);
}

/** For where a move must be written: one of the game's first moves that answers none of the puzzles. */
export function moveFormOf(puzzles: readonly NumberedPuzzle[]): RichText {
  const [{ position, translator }] = puzzles;
  const start = startOf(position);
  const answers = new Set(
    puzzles.flatMap((each) => each.answers.map((one) => translator.say(one))),
  );
  const move = legalMoves(start)
    .map((each) => moveName(position.game, start, each))
    .find((name) => !answers.has(translator.say(name)));
  return move ? translator.rich(phrase('move-form', { move })) : [];
}

const taskAlone = (puzzles: readonly NumberedPuzzle[]): Phrase =>
  phrase(puzzles.every(({ answers }) => answers.length === 1) ? 'task' : 'task-open');

/** Rows of cards, for pages that leave them `height`. */
export function cardStrips(
  context: PageContext,
  puzzles: readonly NumberedPuzzle[],
  height: number,
  options: CardOptions,
): Strip[] {
  const cards = puzzles.map((puzzle) => new PuzzleCard(context, puzzle, options));
  if (cards.some((card) => card.widthAt(LEAST_ROOM) > context.width)) {
    throw context.tooLarge(`a puzzle of ${puzzles[0].entryId}`);
  }
  const { labeled, zoom } = context.style;
  const widthOf = (columns: number): number =>
    (context.width - BETWEEN_CARDS * (columns - 1)) / columns;
  const abreast = (inRow: readonly PuzzleCard[]): Strip | undefined => {
    const width = widthOf(inRow.length);
    const fits = (card: PuzzleCard): boolean => card.widthAt(labeled.puzzle) <= width;
    if (inRow.length === 1 || width < NARROWEST_CARD * zoom || !inRow.every(fits)) return undefined;
    const strip = sideBySide(
      inRow.map((card) => card.upright(width)),
      BETWEEN_CARDS,
    );
    const apart = sum(inRow.map((card) => alone(card).least));
    // Side by side is no gain if it leaves room for only one row on a page, where two would fit.
    const isWasteful = strip.least > height / 2 - BETWEEN_CARDS && apart < 1.5 * strip.least;
    if (isWasteful || strip.least > height - BETWEEN_CARDS) return undefined;
    // A shorter row leaves room for spare boards.
    return strip.most > height / 2 ? { ...strip, enlarge: () => inRow.map(alone) } : strip;
  };
  const alone = (card: PuzzleCard): Strip => card.alone(context.width, height - BETWEEN_CARDS);

  const threes = cards.length % 6 === 3 ? chunks(cards, 3).map(abreast) : [undefined];
  if (threes.every((strip) => strip !== undefined)) return threes;
  return chunks(cards, 2).flatMap((inRow) => abreast(inRow) ?? inRow.map(alone));
}
