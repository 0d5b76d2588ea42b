import type { Choice } from '../catalogue/choices.ts';
import { playerCount } from '../catalogue/summary.ts';
import { isGame } from '../games/blank.ts';
import type { Workshop } from './workshop.ts';

/** A name for the output of an order for some games. */
export function stemFor(choices: readonly Choice[]): string {
  return choices.length === 1 ? choices[0].entry.id : 'games';
}

/** For a document of many games, in which one that cannot be solved is no reason to stop. */
export function canHavePuzzles(shop: Workshop, choice: Choice): boolean {
  const { title, source } = choice.entry;
  const isForMore = choice.chosen.players !== undefined && playerCount(choice) > 2;
  const reason = isGame(source) ? isForMore && 'only games for two are solved' : 'it has no engine';
  if (reason) shop.tell(`${title} has no puzzles, because ${reason}.`);
  return !reason;
}
