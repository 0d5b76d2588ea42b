import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { demand } from '../base/errors.ts';
import { attempt } from './refusals.ts';

export interface OutputFile {
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** While these have a listener, they cannot stop the program between two of the writes. */
const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The folders above a file that do not exist yet, outermost first. */
function missingFolders(path: string): string[] {
  const folder = dirname(resolve(path));
  return existsSync(folder) ? [] : [...missingFolders(folder), folder];
}

/** Refuses, before any long work, a file that plainly cannot be written. */
export function checkWritable(path: string): void {
  attempt(`cannot write ${path}`, () => {
    accessSync(dirname(missingFolders(path)[0] ?? resolve(path)), constants.W_OK);
    const isFile = statSync(path, { throwIfNoEntry: false })?.isFile() ?? true;
    demand(isFile, `cannot write ${path}: it is not a plain file; choose another name`);
  });
}

/** Writes all of the files or none: after a failure, whatever was there before is still there. */
export function writeTogether(files: readonly OutputFile[]): void {
  const jobs = files.map((file) => {
    const spare = join(dirname(file.path), `.paper-games-${randomUUID()}`);
    return { ...file, fresh: `${spare}.new`, old: `${spare}.old` };
  });
  const undo: (() => void)[] = [];
  const hold = (): void => {};
  for (const signal of INTERRUPTIONS) process.on(signal, hold);
  try {
    for (const { path, content, fresh } of jobs) {
      checkWritable(path);
      attempt(`cannot write ${path}`, () => {
        for (const folder of missingFolders(path)) {
          mkdirSync(folder);
          undo.push(() => rmdirSync(folder));
        }
        undo.push(() => rmSync(fresh, { force: true }));
        writeFileSync(fresh, content);
      });
    }
    for (const { path, fresh, old } of jobs) {
      attempt(`cannot write ${path}`, () => {
        if (existsSync(path)) {
          renameSync(path, old);
          undo.push(() => renameSync(old, path));
        }
        renameSync(fresh, path);
        undo.push(() => rmSync(path));
      });
    }
    undo.length = 0;
    for (const { old } of jobs) rmSync(old, { force: true });
  } finally {
    for (const step of undo.toReversed()) step();
    for (const signal of INTERRUPTIONS) process.off(signal, hold);
  }
}
