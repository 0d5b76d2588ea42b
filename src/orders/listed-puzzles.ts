import { demand } from '../base/errors.ts';
import type { Listing, Slot } from '../catalogue/listings.ts';
import { withinLimit } from '../engine/solver.ts';
import type { PuzzleToPrint } from '../pages/puzzle/numbered-puzzle.ts';
import { makeKey } from '../puzzles/key.ts';
import { puzzleOfCode } from './answers.ts';
import { identityOf } from './dealing.ts';
import type { LeftOut } from './leave-out.ts';
import type { Workshop } from './workshop.ts';

// The puzzles that a template names one by one.

/** A listed puzzle that is also left out gives its place to a new one of its level. */
export function withoutLeftOut(
  shop: Workshop,
  slots: NonNullable<Listing['slots']>,
  leftOut: LeftOut,
): NonNullable<Listing['slots']> {
  const game = slots.flatMap((slot) => (slot.kind === 'code' ? [slot.position.game] : [])).at(0);
  const unwanted = new Set(
    [...leftOut.values()].filter((each) => each.game === game).map(identityOf),
  );
  return slots.map((slot) => {
    if (slot.kind !== 'code' || unwanted.size === 0 || !unwanted.has(identityOf(slot.position)))
      return slot;
    shop.tell(`${slot.code} is left out, so a new ${slot.level} puzzle takes its place.`);
    return { kind: 'find', level: slot.level, at: slot.at };
  });
}

export function proved(
  shop: Workshop,
  { entry }: Listing,
  slot: Exclude<Slot, { kind: 'find' }>,
  maxNodes?: number,
): PuzzleToPrint {
  const puzzle = withinLimit(() =>
    slot.kind === 'code'
      ? puzzleOfCode(shop.catalogue, slot.code, maxNodes, slot)
      : { key: makeKey(slot.position, maxNodes), level: slot.level },
  );
  demand(
    puzzle,
    'the solver reached its limit before it had proved this puzzle; raise --max-nodes, or take it out',
  );
  const { length } = puzzle.key.winners;
  if (length !== 1)
    shop.tell(
      `One of your own positions of ${entry.title} has ${length} winning moves. Its key says so.`,
    );
  return { ...puzzle, entry };
}
