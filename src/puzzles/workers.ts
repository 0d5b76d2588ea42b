import { memoize, range, sum } from '../base/lists.ts';
import type { BoardData, Game, Level } from '../games/game.ts';
import type { MovesOrDiagram, Setup } from '../games/position.ts';
import { GAMES } from '../games/registry.ts';
import { attemptPuzzle } from './candidates.ts';
import type { Attempt, Candidate, PuzzleRequest, Rejection } from './candidates.ts';
import { findPuzzles, searchPuzzles } from './finder.ts';
import type { PuzzleOrder } from './finder.ts';
import type { Puzzle } from './stream.ts';

/** An attempt as plain data, to be sent to another thread. A game travels as its id. */
export interface AttemptTask extends Omit<PuzzleRequest, 'game'> {
  readonly game: string;
  readonly index: number;
}

export interface AttemptResult {
  readonly result: Rejection | (Omit<Candidate, 'position'> & { readonly position: SentPosition });
  readonly work: number;
}

/** A board of regions is plain data, and dear to draw again. Any other travels as a file holds it. */
type SentPosition = Pick<Setup, 'options' | 'board'> & MovesOrDiagram;

export function runAttempt({ game: id, index, ...request }: AttemptTask): AttemptResult {
  const [game] = GAMES.filter((each) => each.id === id);
  const { result, work } = attemptPuzzle({ ...request, game }, index);
  if (typeof result === 'string') return { result, work };
  const { game: _, board, ...rest } = result.position;
  const sent = game.boards?.hasRegions ? board : game.boards?.write(board);
  return { result: { ...result, position: { ...rest, board: sent } }, work };
}

function received(game: Game, { result, work }: AttemptResult): Attempt {
  if (typeof result === 'string') return { result, work };
  const { board: sent, options } = result.position;
  const board = game.boards?.hasRegions ? sent : game.boards?.read(sent as BoardData, options);
  return { result: { ...result, position: { ...result.position, game, board } }, work };
}

/** Other threads that run tasks. They are started by the first one. */
export interface WorkerPool {
  readonly size: number;
  /** The work, in easy puzzles, that repays starting them. A smaller job is done without them. */
  readonly startingCost: number;
  /** `thread` is below `size`. */
  run(task: AttemptTask, thread: number): Promise<AttemptResult>;
  /** Ends the threads, with any tasks that they still have. */
  dismiss(): Promise<void>;
}

/** Roughly what one puzzle costs. */
const COSTS: Readonly<Record<Level, number>> = { easy: 1, medium: 3, hard: 15 };

/** The puzzles of each order. They are the same with any pool or none. */
export async function findAll(
  orders: readonly PuzzleOrder[],
  pool: WorkerPool | undefined,
  onFound?: () => void,
): Promise<Puzzle[][]> {
  const cost = sum(orders.flatMap(({ levels }) => levels.map((level) => COSTS[level])));
  if (!pool || cost < pool.startingCost) return orders.map((order) => findPuzzles(order, onFound));

  const found: Puzzle[][] = [];
  const failures = new Map<number, unknown>();
  // Twice as many tasks as threads are in hand, so that none waits for its next one.
  const inHand = 2 * pool.size;
  let [next, running] = [0, inHand];
  const takeOrders = async (home: number): Promise<void> => {
    // An order stays with one thread, whose compiler is then warm for its game, until others are idle.
    const threads = (): number[] =>
      range(Math.floor(inHand / running)).map((n) => (home + n) % pool.size);

    while (next < orders.length && failures.size === 0) {
      const number = next++;
      try {
        found[number] = await findWith(pool, orders[number], threads, onFound);
      } catch (error) {
        failures.set(number, error);
      }
    }
    running--;
  };
  await Promise.all(range(inHand).map(takeOrders));
  await pool.dismiss();
  // The same failure as without a pool: that of the earliest order.
  if (failures.size > 0) throw failures.get(Math.min(...failures.keys()));
  return found;
}

async function findWith(
  pool: WorkerPool,
  order: PuzzleOrder,
  threads: () => number[],
  onFound?: () => void,
): Promise<Puzzle[]> {
  const started = memoize<PuzzleRequest, Map<number, Promise<Attempt>>>(() => new Map());
  const search = searchPuzzles(order, onFound);
  let step = search.next();
  while (!step.done) {
    const { request, index } = step.value;
    const attempts = started(request);
    const own = threads();
    const start = (number: number): Promise<Attempt> =>
      attempts.get(number) ?? attemptOn(pool, request, number, own[number % own.length]);
    const wanted = start(index);
    attempts.delete(index);
    for (let later = index + 1; later < index + own.length; later++)
      attempts.set(later, start(later));
    step = search.next(await wanted);
  }
  return step.value;
}

function attemptOn(
  pool: WorkerPool,
  request: PuzzleRequest,
  index: number,
  thread: number,
): Promise<Attempt> {
  const { game } = request;
  const attempt = pool
    .run({ ...request, game: game.id, index }, thread)
    .then((sent) => received(game, sent));
  // One that was started ahead may never be wanted, and then its failure is nobody's concern.
  attempt.catch(() => {});
  return attempt;
}
