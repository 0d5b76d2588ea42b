import { phrase } from '../../base/phrase.ts';
import type { Entry } from '../../catalogue/entry.ts';
import type { Translator } from '../../catalogue/translator.ts';
import type { GameState } from '../../engine/state.ts';
import type { Level } from '../../games/game.ts';
import { stateOf } from '../../games/position.ts';
import type { Key } from '../../puzzles/key.ts';
import type { Block } from '../layout/block.ts';
import type { PageContext } from '../layout/page-context.ts';
import type { References } from '../layout/references.ts';

/** A puzzle to print. A user's own position has no code, and perhaps no level. */
export interface PuzzleToPrint {
  readonly entry: Entry;
  readonly key: Key;
  readonly level?: Level;
  readonly code?: string;
  /** The player whom it is meant for, and that player's place among the others. */
  readonly owner?: { readonly name: string; readonly place: number };
}

export interface NumberedPuzzle extends PuzzleToPrint {
  readonly number: number;
  readonly state: GameState;
  /** Speaks of this puzzle's game and options, to the player who is to move. */
  readonly translator: Translator;
}

export function numberPuzzles(
  translator: Translator,
  puzzles: readonly PuzzleToPrint[],
): NumberedPuzzle[] {
  return puzzles.map((puzzle, index) => {
    const { position } = puzzle.key;
    const state = stateOf(position);
    return {
      ...puzzle,
      number: index + 1,
      state,
      translator: translator.forGame(puzzle.entry, position.options).to(state.toMove),
    };
  });
}

/** The places where one puzzle appears in a document. A long answer may end on a later page. */
export type Place = 'puzzle' | 'hint' | 'answer' | 'answer-end';

export const anchorOf = (place: Place, { number }: Pick<NumberedPuzzle, 'number'>): string =>
  `${place} ${number}`;

/** Page references between puzzles, hints and answers that are bound together. */
export interface CrossReferences {
  readonly references: References;
  /** Those that the document has. */
  readonly places: readonly Place[];
}

/** "Answer: page 12", for each of `places` that the document has. */
export function pageLinks(
  context: PageContext,
  puzzle: NumberedPuzzle,
  places: readonly Place[],
  crossReferences?: CrossReferences,
): Block[] {
  return places
    .filter(
      (place) => crossReferences?.places.includes(place) && (place !== 'hint' || puzzle.key.hint),
    )
    .flatMap((place) => {
      const words = (page: number): string =>
        context.translator.say(phrase(`see-${place}`, { page }));
      const draw = (page: number): Block => context.type.text(words(page), { size: 'small' });
      return crossReferences?.references.link(anchorOf(place, puzzle), draw, words) ?? [];
    });
}
