import { randomUUID } from 'node:crypto';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { demand, UserError } from '../base/errors.ts';
import type { Source } from '../catalogue/yaml-file.ts';

const STANDARD_INPUT = 0;

export interface OutputFile {
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** True of a link that leads nowhere too, since writing would replace it. */
export function exists(path: string): boolean {
  return attempt(
    `cannot read ${path}`,
    () => lstatSync(path, { throwIfNoEntry: false }) !== undefined,
  );
}

export function readBytes(path: string): Uint8Array {
  return attempt(`cannot read ${path}`, () => readFileSync(path));
}

/** The text of a file, or of standard input for "-". */
export function readSource(path: string): Source {
  const name = path === '-' ? 'standard input' : path;
  const bytes = attempt(`cannot read ${name}`, () =>
    readFileSync(path === '-' ? STANDARD_INPUT : path),
  );
  try {
    return { name, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    throw new UserError(`${name} is not UTF-8 text; save it again with the encoding UTF-8`);
  }
}

/** Writes all of the files or none: after a failure, whatever was there before is still there. */
export function writeTogether(files: readonly OutputFile[]): void {
  const jobs = files.map((file) => {
    const spare = join(dirname(file.path), `.paper-games-${randomUUID()}`);
    return {
      ...file,
      fresh: `${spare}.new`,
      old: `${spare}.old`,
      failure: `cannot write ${file.path}`,
    };
  });
  const undo: (() => void)[] = [];
  try {
    for (const { path, content, fresh, failure } of jobs) {
      attempt(failure, () => {
        mkdirSync(dirname(path), { recursive: true });
        demand(
          statSync(path, { throwIfNoEntry: false })?.isFile() ?? true,
          `${failure}: it is not a plain file`,
        );
        undo.push(() => rmSync(fresh, { force: true }));
        writeFileSync(fresh, content);
      });
    }
    for (const { path, fresh, old, failure } of jobs) {
      attempt(failure, () => {
        if (existsSync(path)) {
          renameSync(path, old);
          undo.push(() => renameSync(old, path));
        }
        renameSync(fresh, path);
        undo.push(() => rmSync(path));
      });
    }
  } catch (error) {
    for (const step of undo.toReversed()) step();
    throw error;
  }
  for (const { old } of jobs) rmSync(old, { force: true });
}

/** Turns the operating system's refusal into a message for the user. */
function attempt<T>(failure: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const [, reason] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw reason ? new UserError(`${failure}: ${reason}`) : error;
  }
}
