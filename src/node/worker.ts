import { UserError } from '../base/errors.ts';
import { runAttempt } from '../puzzles/workers.ts';
import type { AttemptResult, AttemptTask } from '../puzzles/workers.ts';

/** An error loses its class on the way to another thread, so a user's mistake travels as text. */
export default function work(task: AttemptTask): AttemptResult | { mistake: string } {
  try {
    return runAttempt(task);
  } catch (error) {
    if (error instanceof UserError) return { mistake: error.message };
    throw error;
  }
}
