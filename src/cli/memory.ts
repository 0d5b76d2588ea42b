import { setFlagsFromString } from 'node:v8';

/** A change of flags makes V8 drop Node's ready-compiled code, which a small job would notice. */
const LARGE_JOB = 500;

/** With memory to spare, V8 lets a heap grow to four times what is in use before it collects. */
export function saveMemoryFor(puzzles: number): void {
  if (puzzles >= LARGE_JOB) setFlagsFromString('--heap-growing-percent=20');
}
