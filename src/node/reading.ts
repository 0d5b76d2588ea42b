import { closeSync, lstatSync, openSync, readSync } from 'node:fs';
import { demand } from '../base/errors.ts';
import { LARGEST_FILE, tooLargeFile } from '../base/limits.ts';
import { decodeSource } from '../catalogue/decoding.ts';
import { decodeRoster, type RosterFile } from '../catalogue/roster/file.ts';
import type { Source } from '../catalogue/source.ts';
import { attempt } from './refusals.ts';

const STANDARD_INPUT = 0;
const CHUNK = 2 ** 16;

const nameOf = (path: string): string => (path === '-' ? 'standard input' : path);

/** The text of a file, or of standard input for "-". */
export const readSource = (path: string): Source =>
  decodeSource(nameOf(path), readBytes(path, LARGEST_FILE));

export const readRosterFile = (path: string): Promise<RosterFile> =>
  decodeRoster(nameOf(path), readBytes(path, LARGEST_FILE));

/** Stops at `most` bytes, since a pipe has no size to check first. */
export function readBytes(path: string, most: number): Uint8Array {
  const name = nameOf(path);
  return attempt(`cannot read ${name}`, () => {
    const file = path === '-' ? STANDARD_INPUT : openSync(path, 'r');
    const chunks: Buffer[] = [];
    try {
      for (let total = 0, count = 1; count > 0;) {
        const chunk = Buffer.allocUnsafe(CHUNK);
        count = readSync(file, chunk);
        chunks.push(Buffer.from(chunk.subarray(0, count)));
        demand((total += count) <= most, tooLargeFile(name, most));
      }
      return Buffer.concat(chunks);
    } finally {
      if (path !== '-') closeSync(file);
    }
  });
}

/** True of a link that leads nowhere too, which is somebody's own as well. */
export function exists(path: string): boolean {
  return attempt(
    `cannot read ${path}`,
    () => lstatSync(path, { throwIfNoEntry: false }) !== undefined,
  );
}
