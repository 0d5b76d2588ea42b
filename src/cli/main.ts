import { setFlagsFromString } from 'node:v8';
import { consoleTerminal } from './console.ts';
import { run } from './program.ts';

// With memory to spare, V8 lets a heap grow to four times what is in use before it collects.
setFlagsFromString('--heap-growing-percent=40');

// A reader that stops early, as `head` does, is not a failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE') return;
    if (stream === process.stdout)
      process.stderr.write(`error: cannot write the output: ${message}\n`);
    process.exit(2);
  });
}

process.exitCode = await run(process.argv.slice(2), consoleTerminal(process));
