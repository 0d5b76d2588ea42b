/** A mistake that the user can correct. Its message says what is wrong, where, and how to mend it. */
export class UserError extends Error {
  override name = 'UserError';
}

/** Runs `action`, and puts `place` in front of the message of any mistake that it finds. */
export function within<T>(place: string | (() => string), action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`${typeof place === 'string' ? place : place()}: ${error.message}`);
  }
}

/** Refuses the user's input with `reason` unless `condition` holds. */
export function demand(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new UserError(reason);
}
