import { UserError } from '../../src/base/errors.ts';
import { asFlag, spelled } from '../../src/base/notice.ts';
import { readRoster, type RosterOptions } from '../../src/catalogue/roster/roster.ts';

/** With its notes and mistakes as the command words them. */
export function read(text: string, options?: RosterOptions) {
  try {
    const { students, notes } = readRoster({ name: 'class.csv', text }, options);
    return { students, notes: notes.map((note) => spelled(note, asFlag)) };
  } catch (error) {
    throw error instanceof UserError ? new UserError(spelled(error.notice, asFlag)) : error;
  }
}

export const namesIn = (text: string, options?: RosterOptions) =>
  read(text, options).students.map(({ name }) => name);
