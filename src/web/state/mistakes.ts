import { UserError } from '../../base/errors.ts';
import { flagOf } from '../../base/names.ts';
import { fieldsOf } from './form.ts';
import type { Field, Form } from './form.ts';
import type { JobRequest } from './request.ts';

export interface Mistake {
  readonly message: string;
  /** Absent where no one field is to blame. */
  readonly field?: Field;
}

export const isAboutRoster = (message: string, { roster }: Pick<JobRequest, 'roster'>): boolean =>
  roster !== undefined && message.startsWith(`${roster.name}:`);

/** A message starts with the flag or the file that it is about, and so names its field. */
export function mistakeOf(error: Error, form: Form): Mistake {
  const { message } = error;
  if (!(error instanceof UserError))
    return { message: `Paper Games has a fault, and would welcome a report of it: ${message}` };
  const [, flag] = /^--([a-z-]+)/.exec(message) ?? [];
  const isAbout = (field: Field): boolean =>
    flagOf(field) === flag ||
    (field === 'roster' && isAboutRoster(message, form)) ||
    (field === 'code' && message.startsWith('code '));
  return { message, field: fieldsOf(form).find(isAbout) };
}
