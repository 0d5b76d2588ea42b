import { memoize, sum } from '../../base/lists.ts';
import type { BoardData } from '../../games/game.ts';
import type { Level } from '../../games/ideas.ts';
import type { Setup } from '../../games/position.ts';
import { GAMES } from '../../games/registry.ts';
import type { Attempt, AttemptRequest, Find } from '../kind.ts';
import { PUZZLE_KINDS } from '../proving.ts';
import { findPuzzles, searchPuzzles, type SearchRequest } from './finder.ts';
import type { Search } from './stream.ts';

/** An attempt as plain data, to be sent to another thread. A game travels as its id. */
export interface AttemptTask extends Omit<AttemptRequest, 'game'> {
  readonly game: string;
  readonly index: number;
}

/** Other threads that make attempts. They are started by the first one. */
export interface WorkerPool {
  readonly size: number;
  /** The work, in easy puzzles, that repays starting them. A smaller job is done without them. */
  readonly startingCost: number;
  run(task: AttemptTask): Promise<Attempt>;
  /** Ends the threads, with any tasks that they still have. */
  close(): Promise<void>;
}

function withSetup(attempt: Attempt, change: (setup: Setup) => object): Attempt {
  const { result } = attempt;
  if (typeof result === 'string') return attempt;
  const position = { ...result.position, ...change(result.position) };
  return { ...attempt, result: { ...result, position } };
}

/** A board of regions is plain data, and dear to draw again. Any other travels as a file holds it. */
export function runAttempt({ game: id, index, ...request }: AttemptTask): Attempt {
  const [game] = GAMES.filter((each) => each.id === id);
  const { boards } = game;
  return withSetup(
    PUZZLE_KINDS[request.kind].attempt({ ...request, game }, index),
    ({ board }) => ({
      game: undefined,
      board: boards?.hasRegions ? board : boards?.write(board),
    }),
  );
}

async function attemptOn(
  pool: WorkerPool,
  request: AttemptRequest,
  index: number,
): Promise<Attempt> {
  const { game } = request;
  const { boards } = game;
  return withSetup(await pool.run({ ...request, game: game.id, index }), ({ board, options }) => ({
    game,
    board: boards?.hasRegions ? board : boards?.read(board as BoardData, options),
  }));
}

/** Roughly what one puzzle costs. */
const COSTS: Readonly<Record<Level, number>> = { easy: 1, medium: 3, hard: 15 };

/** What each search finds, or the failure of the first that fails: the same with any pool or none. */
export async function findAll(
  searches: readonly SearchRequest[],
  pool: WorkerPool | undefined,
  onFound?: () => void,
): Promise<Find[][]> {
  const cost = sum(searches.flatMap(({ levels }) => levels.map((level) => COSTS[level])));
  if (!pool || cost < pool.startingCost) return searches.map((each) => findPuzzles(each, onFound));

  // Twice as many tasks as threads are kept waiting, so that no thread is ever idle.
  let running = searches.length;
  const ahead = (): number => Math.floor((2 * pool.size) / running);
  const results = searches.map((each) =>
    findWith(pool, searchPuzzles(each, onFound), ahead).finally(() => running--),
  );
  void Promise.allSettled(results);
  try {
    const found: Find[][] = [];
    for (const result of results) found.push(await result);
    return found;
  } finally {
    await pool.close();
  }
}

async function findWith(
  pool: WorkerPool,
  search: Search<Find[]>,
  ahead: () => number,
): Promise<Find[]> {
  const started = memoize<AttemptRequest, Promise<Attempt>[]>(() => []);
  let step = search.next();
  while (!step.done) {
    const { request, index } = step.value;
    const queue = started(request);
    do {
      queue.push(attemptOn(pool, request, index + queue.length));
      // One that is started ahead may never be wanted, and then its failure is nobody's concern.
      queue.at(-1)?.catch(() => {});
    } while (queue.length < ahead());
    step = search.next(await queue.splice(0, 1)[0]);
  }
  return step.value;
}
