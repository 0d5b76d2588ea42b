import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { demand } from '../base/errors.ts';
import { groupBy } from '../base/lists.ts';
import { attempt } from './refusals.ts';

export interface OutputFile {
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** While these have a listener, they cannot stop the program between two of the writes. */
const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const PERMISSIONS = 0o777;
const ANYONE_WRITES = 0o222;

/** The folders above a file that do not exist yet, outermost first. A drive may be one of them. */
export function missingFolders(path: string, system = { dirname, resolve }): string[] {
  const folder = system.dirname(system.resolve(path));
  if (existsSync(folder)) return [];
  return [...(system.dirname(folder) === folder ? [] : missingFolders(folder, system)), folder];
}

/** The file that a name stands for. A link stays a link, even if its file is yet to be written. */
function targetOf(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  if (!lstatSync(path, { throwIfNoEntry: false })) return resolve(path);
  const linked = resolve(realpathSync.native(dirname(path)), readlinkSync(path));
  // A missing folder here is more likely a disk that is not mounted than one to make.
  return targetOf(join(realpathSync.native(dirname(linked)), basename(linked)));
}

/** Refuses, before any long work, a file that plainly cannot be written. Returns where it would go. */
export function checkWritable(path: string): string {
  return attempt(`cannot write ${path}`, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing) {
      demand(
        existing.isFile(),
        `cannot write ${path}: it is not a plain file; choose another name`,
      );
      // A rename would replace it whatever its mode, and the system lets an administrator write to it.
      demand(
        existing.mode & ANYONE_WRITES,
        `cannot write ${path}: it is read-only; allow writing to it, or choose another name`,
      );
      accessSync(path, constants.W_OK);
    }
    const target = targetOf(path);
    accessSync(dirname(missingFolders(target)[0] ?? target), constants.W_OK);
    return target;
  });
}

/** Writes the file that will replace `target`, and gives it that one's owner and mode. */
function writeSuccessor(fresh: string, content: OutputFile['content'], target: string): void {
  const old = statSync(target, { throwIfNoEntry: false });
  // A key that is private is so from its first byte.
  writeFileSync(fresh, content, { mode: old && old.mode & PERMISSIONS });
  if (!old) return;
  // Only an administrator may give a file away, and some disks have neither owners nor modes.
  const steps = [
    () => chownSync(fresh, -1, old.gid),
    () => chmodSync(fresh, old.mode & PERMISSIONS),
    () => chownSync(fresh, old.uid, -1),
  ];
  for (const step of steps) {
    try {
      step();
    } catch {}
  }
}

/** Writes all of the files or none: after a failure, whatever was there before is still there. */
export function writeTogether(files: readonly OutputFile[]): void {
  const jobs = files.map((file) => {
    const target = checkWritable(file.path);
    const spare = join(dirname(target), `.paper-games-${randomUUID()}`);
    return { ...file, target, fresh: `${spare}.new`, old: `${spare}.old` };
  });
  for (const [{ path }, twin] of groupBy(jobs, ({ target }) => target).values())
    demand(!twin, `cannot write both ${path} and ${twin?.path}: a link makes them one file`);
  const undo: (() => void)[] = [];
  const hold = (): void => {};
  for (const signal of INTERRUPTIONS) process.on(signal, hold);
  try {
    for (const { path, target, content, fresh } of jobs) {
      attempt(`cannot write ${path}`, () => {
        for (const folder of missingFolders(target)) {
          mkdirSync(folder);
          undo.push(() => rmdirSync(folder));
        }
        undo.push(() => rmSync(fresh, { force: true }));
        writeSuccessor(fresh, content, target);
      });
    }
    for (const { path, target, fresh, old } of jobs) {
      attempt(`cannot write ${path}`, () => {
        if (existsSync(target)) {
          renameSync(target, old);
          undo.push(() => renameSync(old, target));
        }
        renameSync(fresh, target);
        undo.push(() => rmSync(target));
      });
    }
    undo.length = 0;
    for (const { old } of jobs) rmSync(old, { force: true });
  } finally {
    for (const step of undo.toReversed()) step();
    for (const signal of INTERRUPTIONS) process.off(signal, hold);
  }
}
