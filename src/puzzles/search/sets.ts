import { groupBy, memoize, sortBy } from '../../base/lists.ts';
import { LEVELS, type Game } from '../../games/game.ts';
import type { Position } from '../../games/position.ts';
import { identityOf, type Puzzle } from '../puzzle.ts';
import type { SearchRequest } from './finder.ts';
import { findAll, type WorkerPool } from './workers.ts';

/** The puzzles that one child, sheet or chapter is to get. */
export interface SetRequest extends Pick<
  SearchRequest,
  'kind' | 'game' | 'overrides' | 'seed' | 'levels'
> {
  readonly entryId: string;
}

export interface SearchOptions {
  readonly maxNodes?: number;
  readonly leaveOut?: readonly Position[];
  readonly pool?: WorkerPool;
  readonly onFound?: () => void;
}

/**
 * A puzzle for each level of each set, in that order. Sets with one game and one seed draw on
 * one stream, so they share no puzzle; and none is the twin of one in `leaveOut`.
 */
export async function findSets(
  sets: readonly SetRequest[],
  { maxNodes, leaveOut = [], pool, onFound }: SearchOptions = {},
): Promise<Puzzle[][]> {
  const unwanted = memoize(
    (game: Game) => new Set(leaveOut.filter((each) => each.game === game).map(identityOf)),
  );
  const streamOf = ({ kind, entryId, overrides, seed }: SetRequest): string =>
    JSON.stringify([kind, entryId, overrides, seed]);
  const streams = [...groupBy(sets, streamOf)];
  const searches = streams.map(([, sharing]) => {
    const [{ entryId, seed, ...first }] = sharing;
    return {
      ...first,
      // An entry that reuses an engine gets puzzles of its own.
      seed: entryId === first.game.id ? seed : `${seed} ${entryId}`,
      levels: sharing.flatMap(({ levels }) => levels),
      leaveOut: unwanted(first.game),
      maxNodes,
    };
  });

  const found = await findAll(searches, pool, onFound);
  const piles = new Map(streams.map(([name], index) => [name, found[index]]));
  return sets.map((set) => {
    const pile = piles.get(streamOf(set)) ?? [];
    return set.levels.map((level): Puzzle => {
      const [{ position, code, solution }] = pile.splice(
        pile.findIndex((each) => each.level === level),
        1,
      );
      return { ...solution, kind: set.kind, entryId: set.entryId, position, level, code };
    });
  });
}

/** By level, and within a level by effort. */
export function easiestFirst(puzzles: readonly Puzzle[]): Puzzle[] {
  return sortBy(
    sortBy(puzzles, ({ effort }) => effort),
    ({ level = 'hard' }) => LEVELS.indexOf(level),
  );
}
