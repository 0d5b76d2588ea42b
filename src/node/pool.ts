import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import type { Piscina } from 'piscina';
import { UserError } from '../base/errors.ts';
import type { Crew, Task, TaskResult } from '../puzzles/crew.ts';
import type work from './worker.ts';

/** The main thread lays out the pages, and more workers than this only wait for it. */
const MOST_BY_DEFAULT = 8;

/** Each thread loads the games and warms up its compiler, which takes as long as this many easy puzzles. */
const STARTING_COST = 150;

/** Runs `action` with worker threads on call, and leaves none behind. One job needs none. */
export async function withCrew<T>(
  jobs: number | undefined,
  action: (crew: Crew | undefined) => Promise<T>,
): Promise<T> {
  const size = jobs ?? Math.min(MOST_BY_DEFAULT, availableParallelism());
  let pool: Promise<Piscina<Task, ReturnType<typeof work>>> | undefined;
  const run = async (task: Task): Promise<TaskResult> => {
    pool ??= startPool(size);
    const outcome = await (await pool).run(task);
    if ('mistake' in outcome) throw new UserError(outcome.mistake);
    return outcome;
  };
  try {
    return await action(size > 1 ? { size, startingCost: STARTING_COST, run } : undefined);
  } finally {
    await (await pool)?.destroy();
  }
}

async function startPool(size: number): Promise<Piscina<Task, ReturnType<typeof work>>> {
  const { Piscina: Pool } = await import('piscina');
  const extension = extname(import.meta.url);
  const pool = new Pool({
    filename: new URL(`../node/worker${extension}`, import.meta.url).href,
    // The sources need this process's loader. Built code must not inherit a host program's flags.
    execArgv: extension === '.ts' ? process.execArgv : [],

    minThreads: size,
    maxThreads: size,
    concurrentTasksPerWorker: 2,
  });
  // A thread that cannot start would leave its tasks waiting for ever.
  pool.once('error', () => void pool.destroy());
  return pool;
}
