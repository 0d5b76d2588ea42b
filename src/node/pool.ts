import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import type { Piscina } from 'piscina';
import { UserError } from '../base/errors.ts';
import type { Attempt } from '../puzzles/kind.ts';
import type { AttemptTask, WorkerPool } from '../puzzles/search/workers.ts';
import type work from './worker.ts';

type Threads = Piscina<AttemptTask, ReturnType<typeof work>>;

/** The main thread lays out the pages, and more workers than this only wait for it. */
const MOST_BY_DEFAULT = 8;

/**
 * Each thread loads the games and warms up its compiler, which takes as long as this many easy
 * puzzles. Of two cores, the compiler already keeps the second one busy, so it takes more to gain.
 */
const STARTING_COST = availableParallelism() > 2 ? 150 : 500;

/** Worker threads on call. One job needs none. */
export function localPool(
  size = Math.min(MOST_BY_DEFAULT, availableParallelism()),
): WorkerPool | undefined {
  let started: Promise<Threads> | undefined;
  const run = async (task: AttemptTask): Promise<Attempt> => {
    const outcome = await (await (started ??= startThreads(size))).run(task);
    if ('mistake' in outcome) throw new UserError(outcome.mistake);
    return outcome;
  };
  const close = async (): Promise<void> => {
    await (await started)?.destroy();
    started = undefined;
  };
  return size > 1 ? { size, startingCost: STARTING_COST, run, close } : undefined;
}

async function startThreads(size: number): Promise<Threads> {
  const { Piscina: Pool } = await import('piscina');
  const extension = extname(import.meta.url);
  const threads: Threads = new Pool({
    filename: new URL(`../node/worker${extension}`, import.meta.url).href,
    // The sources need this process's loader. Built code must not inherit a host program's flags.
    execArgv: extension === '.ts' ? process.execArgv : [],
    minThreads: size,
    maxThreads: size,
    concurrentTasksPerWorker: 2,
  });
  // A thread that cannot start would leave its tasks waiting for ever.
  threads.once('error', () => void threads.destroy());
  return threads;
}
