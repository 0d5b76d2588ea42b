import { UserError } from '../base/errors.ts';
import type { Notice } from '../base/notice.ts';
import { runAttempt } from '../puzzles/workers.ts';
import type { AttemptResult, AttemptTask } from '../puzzles/workers.ts';

/** An error loses its class on the way to another thread, so a user's mistake travels as data. */
export default function work(task: AttemptTask): AttemptResult | { mistake: Notice } {
  try {
    return runAttempt(task);
  } catch (error) {
    if (error instanceof UserError) return { mistake: error.notice };
    throw error;
  }
}
