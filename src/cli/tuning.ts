import { setFlagsFromString } from 'node:v8';

/** Not for every command: a change of flags drops Node's ready-compiled code, which a quick one would feel. */
export function tuneForLongWork(): void {
  // With so many games' code to compile, deep inlining costs more time than it saves.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
  // With memory to spare, V8 lets a heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=20');
}
