import { setFlagsFromString } from 'node:v8';

/**
 * V8's flags, each with the number of puzzles from which it pays. Any change of flags makes V8 drop
 * Node's ready-compiled code, which a small job would notice.
 */
const FLAGS = [
  // With so many games' code to compile, deep inlining costs more time than it saves.
  [40, '--max-inlined-bytecode-size-cumulative=100'],
  // With memory to spare, V8 lets a heap grow to four times what is in use before it collects.
  [500, '--heap-growing-percent=20'],
] as const;

export function tuneFor(puzzles: number): void {
  for (const [fewest, flag] of FLAGS) if (puzzles >= fewest) setFlagsFromString(flag);
}
