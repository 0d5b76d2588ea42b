import { UserError } from '../base/errors.ts';
import { runTask } from '../puzzles/crew.ts';
import type { Task, TaskResult } from '../puzzles/crew.ts';

/** An error loses its class on the way to another thread, so a user's mistake travels as text. */
export default function work(task: Task): TaskResult | { mistake: string } {
  try {
    return runTask(task);
  } catch (error) {
    if (error instanceof UserError) return { mistake: error.message };
    throw error;
  }
}
