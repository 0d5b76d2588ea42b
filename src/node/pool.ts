import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import type { Piscina } from 'piscina';
import { UserError } from '../base/errors.ts';
import type { AttemptResult, AttemptTask, WorkerPool } from '../puzzles/workers.ts';
import type work from './worker.ts';

type Thread = Piscina<AttemptTask, ReturnType<typeof work>>;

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
  const threads = new Map<number, Promise<Thread>>();
  const run = async (task: AttemptTask, number: number): Promise<AttemptResult> => {
    const thread = threads.get(number) ?? startThread();
    threads.set(number, thread);
    const outcome = await (await thread).run(task);
    if ('mistake' in outcome) throw new UserError(outcome.mistake);
    return outcome;
  };
  const dismiss = async (): Promise<void> => {
    const started = [...threads.values()];
    threads.clear();
    await Promise.all(started.map(async (thread) => (await thread).destroy()));
  };
  return size > 1 ? { size, startingCost: STARTING_COST, run, dismiss } : undefined;
}

/** A pool of one, since the caller chooses which thread gets a task. */
async function startThread(): Promise<Thread> {
  const { Piscina: Pool } = await import('piscina');
  const extension = extname(import.meta.url);
  const thread: Thread = new Pool({
    filename: new URL(`../node/worker${extension}`, import.meta.url).href,
    // The sources need this process's loader. Built code must not inherit a host program's flags.
    execArgv: extension === '.ts' ? process.execArgv : [],
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: 2,
  });
  // A thread that cannot start would leave its tasks waiting for ever.
  thread.once('error', () => void thread.destroy());
  return thread;
}
