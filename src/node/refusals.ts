import { getSystemErrorMap } from 'node:util';
import { UserError } from '../base/errors.ts';

const REMEDIES: Readonly<Record<string, string>> = {
  ENOENT: 'check the name and the folder',
  ENOTDIR: 'a part of its path is a file',
  EISDIR: 'name a file, not a folder',
  EACCES: 'choose a place that you are allowed to use',
  EPERM: 'close any program that has it open, or choose another place',
  EBUSY: 'close any program that has it open',
  ELOOP: 'mend the link, or choose another name',
  EROFS: 'choose another folder',
  ENOSPC: 'free some space, or choose another disk',
};

/** Turns the operating system's refusal into a message for the user. */
export function attempt<T>(failure: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const [code, reason] =
      getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    if (!code) throw error;
    throw new UserError([`${failure}: ${reason}`, REMEDIES[code]].filter(Boolean).join('; '));
  }
}
