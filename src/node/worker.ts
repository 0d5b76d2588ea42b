import { UserError } from '../base/errors.ts';
import type { Notice } from '../base/notice.ts';
import type { Attempt } from '../puzzles/kind.ts';
import { runAttempt, type AttemptTask } from '../puzzles/search/workers.ts';

/** An error loses its class on the way to another thread, so a user's mistake travels as data. */
export default function work(task: AttemptTask): Attempt | { mistake: Notice } {
  try {
    return runAttempt(task);
  } catch (error) {
    if (error instanceof UserError) return { mistake: error.notice };
    throw error;
  }
}
