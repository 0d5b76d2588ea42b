import { demand } from '../base/errors.ts';
import { MOST_PUZZLES_IN_ALL } from '../base/limits.ts';
import { groupBy, memoize, sortBy, sum } from '../base/lists.ts';
import { engineOf } from '../catalogue/choices.ts';
import type { Choice } from '../catalogue/choices.ts';
import { LEVELS } from '../games/game.ts';
import type { Game, Level } from '../games/game.ts';
import { stateOf } from '../games/position.ts';
import type { Position } from '../games/position.ts';
import { findAll } from '../puzzles/workers.ts';
import type { ProvedPuzzle } from '../reports/puzzles.ts';
import type { Host } from './host.ts';

/** The puzzles that one child, sheet or chapter is to get. */
export interface Hand {
  readonly choice: Choice;
  readonly seed: string;
  readonly levels: readonly Level[];
}

export interface DealtPuzzle extends ProvedPuzzle {
  readonly identity: string;
  /** The size of its proof. */
  readonly effort: number;
}

export const identityOf = (position: Position): string =>
  position.game.puzzles.identity(stateOf(position));

/**
 * A puzzle for each level of each hand, in that order. Hands with one game and one seed draw on
 * one stream, so they share no puzzle; and none is one of `leaveOut`, even turned or mirrored.
 */
export async function deal(
  host: Host,
  hands: readonly Hand[],
  { maxNodes, leaveOut = [] }: { maxNodes?: number; leaveOut?: readonly Position[] },
): Promise<DealtPuzzle[][]> {
  const total = sum(hands.map(({ levels }) => levels.length));
  demand(
    total <= MOST_PUZZLES_IN_ALL,
    `this takes ${total} puzzles; the limit is ${MOST_PUZZLES_IN_ALL} in one document`,
  );
  const unwanted = memoize(
    (game: Game) => new Set(leaveOut.filter((each) => each.game === game).map(identityOf)),
  );
  const streamOf = ({ choice, seed }: Hand): string =>
    JSON.stringify([choice.entry.id, choice.overrides, seed]);
  const streams = [...groupBy(hands, streamOf)];
  const orders = streams.map(([, sharing]) => {
    const [{ choice, seed }] = sharing;
    const game = engineOf(choice.entry);
    return {
      game,
      overrides: choice.overrides,
      // An entry that reuses an engine gets puzzles of its own.
      seed: choice.entry.id === game.id ? seed : `${seed} ${choice.entry.id}`,
      levels: sharing.flatMap(({ levels }) => levels),
      leaveOut: unwanted(game),
      maxNodes,
    };
  });

  const found = await findAll(orders, host.pool, host.progress('puzzles', total));
  const piles = new Map(streams.map(([name], index) => [name, found[index]]));
  return hands.map((hand) => {
    const pile = piles.get(streamOf(hand)) ?? [];
    return hand.levels.map((wanted) => {
      const [{ key, level, code, identity, effort }] = pile.splice(
        pile.findIndex((each) => each.level === wanted),
        1,
      );
      return { entry: hand.choice.entry, key, level, code, identity, effort: effort.size };
    });
  });
}

/** By level, and within a level by the size of the proof. */
export function easiestFirst(puzzles: readonly DealtPuzzle[]): DealtPuzzle[] {
  return sortBy(
    sortBy(puzzles, ({ effort }) => effort),
    ({ level }) => LEVELS.indexOf(level),
  );
}
